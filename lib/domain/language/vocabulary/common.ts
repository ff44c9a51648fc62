/** Ordinary words in which people describe their software and what is wrong with it. */
export const COMMON = `
overview uebersicht
difference unterschied
editor, panel, box kasten, widget, datepicker > timepicker, picker, wizard assistent, gallery galerie
avatar profilbild, badge, chip, breadcrumb, stepper, drawer, toolbar, feed, chat, inbox posteingang, portal
window fenster, arrow pfeil, toggle umschalter schalter
reminder remind erinnerung erinnern, member mitglied, participant attendee teilnehmer, visitor besucher, guest gast
organization organisation org, description beschreibung, favorite wishlist favorit merkliste wunschliste
credit gutschreiben, deduct subtract debit abziehen
navigate navigieren, subscribe abonnieren, interval intervall, child children, parent eltern, tree baum
depth tiefe, range, threshold schwelle schwellwert, progress fortschritt, loading ladezeit ladezustand ladeanzeige
bounce wobble shake pulse spin huepfen wackeln pulsieren drehen blinken blink, smooth sanft fluessig
dizzy nausea schwindel schwindelig uebel, jank stutter ruckeln
stick-out spill ragen herausragen rausragen ueberstehen sprengen, squeeze squish quetschen gequetscht
stretch strecken verzerrt
horizontal sideways seitlich waagerecht, vertical vertikal senkrecht
fullscreen full-height vollbild bildschirmfuellend, address-bar url-bar adressleiste, pale faint blass
blurry unscharf, highlight hervorheben
steal stolen theft stehlen gestohlen klauen geklaut hijack, hack hacker hacken gehackt
abuse hammer missbrauch missbrauchen flood, malicious boesartig, tamper manipulate manipulieren, forge spoof faelschen
accidentally versehentlich accident versehen, ban gesperrt
forgot-password password-reset reset-link passwort-vergessen passwort-reset, magic-link
remember-me stay-logged angemeldet-bleiben
connection-refused econnrefused econnreset, enoent filenotfounderror no-such-file, eaddrinuse, typeerror
referenceerror, keyerror indexerror valueerror attributeerror, syntax syntaxerror syntaxfehler
not-null, required-field pflichtfeld, duplicate-key, n-plus-one n-1, where-clause, order-by, stored-procedure, jsonb
vacuum, shard partition partitionieren sharding
megabyte mb kb kilobyte, gigabyte gb tb terabyte, byte, heavy bloated aufgeblaeht, overload ueberlastet
peak spike spitze, grow growth wachsen, eat fressen frisst consume verbrauchen verbrauch
non-fast-forward fast-forward, head, detached, merge-commit, commit-hash, wip, git-add
space room platz luft, touch-target tap-target klickflaeche, typeface, gateway api-gateway, camera kamera
location gps standort
formula formel, phishing, returnto return-url redirect-uri callback-url, nonce, fixation
regenerate renew erneuern, arm64 amd64 x86 apple-silicon multi-arch, naive aware tzinfo
optimistic optimistisch lost-update, for-update, isolation-level, long-running langlaufend
superseded ueberholt, promote, shebang, main-guard, side-by-side nebeneinander, mismatch abweichen abweichung differ
works-locally my-machine meinem-rechner, fresh frisch, leftover uebrig
audit-log audit-trail, impersonate, last-login, bearer-token
authorization-header, query-string query-parameter url-parameter, path-parameter, content-type, multipart
envelope, mass-assignment, serializer, overfetch
test-run testlauf, happy-path, test-name
private-method internals implementation-detail implementierungsdetail, mutation-testing, timing
secret-scanning, fork-pr pull-request-target, github-token, self-hosted, concurrency-group, cache-key, timeout-minutes
npm-ci, postinstall install-script lifecycle-script, typosquatting, transitive, engines, workspace-protocol, top-level
default-export named-export, dirname import-meta
stacking-context, clamp, calc, container-query, safe-area notch, print-style print-view drucken druckansicht
line-height zeilenhoehe zeilenabstand, box-sizing, object-fit, normalize normalisieren, bem, utility-class
cascade-layer
color-blind farbenblind, skip-link, live-region aria-live, landmark, disabled ausgegraut, announce ansagen
unread ungelesen, printout, loss, blank-page white-screen weisse-seite
typing tippen keystroke tastendruck, drag ziehen, swipe wischen, resize
idle inaktiv inactive, stall stalled, noisy noise rauschen, verbose geschwaetzig, cryptic
obsolete, orphaned, corrupt korrupt, mix mixed mischen vermischen vertauschen vertauscht
ex-employee offboarding ehemalig former, contractor freelancer, anonymous anonym
unauthenticated, superuser, moderator, viewer read-only schreibgeschuetzt nur-lesen, paywall premium
credential-stuffing, sudo-mode reauthenticate, recovery-code, verification-code bestaetigungscode otp-code
verify-email double-opt-in, password-policy passwortrichtlinie, pwned, clock-skew, jwks, rs256 hs256
decode dekodieren, base64
denormalize denormalisieren, normal-form, materialized-view, full-text volltext volltextsuche ilike
autoincrement serial sequence, zero-downtime, expand-contract, down-migration, lock-timeout statement-timeout
slow-query, replication lag
test-database testdatenbank, faker, golden, visual-regression, headless, page-object, test-pyramid, pass-rate, rerun
quarantine xfail
cache-mount, no-cache, layer-cache, docker-socket, bind-mount, pid tini, cgroup, sidecar, env-file, digest, scratch
musl glibc
node-gyp, nodemon tsx-watch pm2, ts-node, eventemitter, backpressure, worker-thread, uncaughtexception, path-join
corepack, turborepo nx lerna
comprehension, walrus, namedtuple typeddict, gil, multiprocessing, conftest, wheel, setuptools
shadowing, isinstance
hateoas, plural-noun, verb, noun substantiv, retry-after, idempotency-key, long-polling sse server-sent, sandbox
xxe, redos, prototype-pollution, zip-slip, open-redirect, dos ddos, waf, sbom, cookie-flag, iframe embed einbetten
noopener, referrer, postmessage
gendered, fallback-language, missing-translation, translation-key uebersetzungsschluessel
crowdin lokalise weblate, accept-language, pseudo-locale, first-day, ordinal, metric-system imperial
`
