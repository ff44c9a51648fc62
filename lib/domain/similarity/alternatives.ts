/**
 * Choices of which a team makes only one. A line is one choice, commas separate its options, and an
 * option is its names in both languages: folded, with hyphens between the words of a phrase.
 */
export const ALTERNATIVES = `
tab tabs tabulator, space leerzeichen
singular einzahl, plural mehrzahl
single einzeln single-quote einfache, double doppelt double-quote
uppercase upper-case gross grossschreiben grossgeschrieben grossbuchstaben grossschreibung capitals capital-letter all-caps screaming-snake-case upper-snake-case, lowercase lower-case kleinschreiben kleingeschrieben kleinbuchstaben kleinschreibung, camelcase camel-case, pascalcase pascal-case, snakecase snake-case underscore unterstrich, kebabcase kebab-case hyphen bindestrich dash, title-case, sentence-case
automatic automatically automatisch automatisiert automated automate auto, manual manually manuell by-hand von-hand haendisch
sync synchronous synchronously synchron, async asynchronous asynchronously asynchron
parallel concurrently gleichzeitig, sequential sequentially serial serially seriell sequenziell sequentiell nacheinander
hourly stuendlich every-hour jede-stunde, daily taeglich nightly naechtlich every-day every-night jeden-tag jede-nacht once-a-day, weekly woechentlich every-week jede-woche once-a-week, monthly monatlich every-month jeden-monat once-a-month, quarterly quartalsweise vierteljaehrlich every-quarter, yearly annually jaehrlich every-year
monday montag, tuesday dienstag, wednesday mittwoch, thursday donnerstag, friday freitag, weekend wochenende
morning morgens vormittags, afternoon nachmittags, evening abends, night nachts overnight, daytime tagsueber
english englisch, german deutsch, french franzoesisch, spanish spanisch
british britisch uk uk-english british-english, american amerikanisch us-english us-spelling american-english
duzen geduzt duze duzt du-form mit-du per-du informal informell casual locker, siezen gesiezt sieze siezt sie-form mit-sie per-sie formal foermlich formell
active aktiv, passive passiv
imperative imperativ befehlsform, past-tense vergangenheit vergangenheitsform praeteritum, present-tense praesens gegenwart
short kurz brief briefly concise knapp terse, long lang detailed in-detail ausfuehrlich verbose
small klein, large big riesig
ascending aufsteigend oldest aelteste, descending absteigend newest neueste
left linksbuendig left-align left-aligned, right rechts rechtsbuendig right-align right-aligned, center centre centered centred zentriert zentrieren mittig, justified blocksatz
top oben anfang beginning dateianfang above oberhalb, bottom unten end ende dateiende below unterhalb
first zuerst erste, last zuletzt letzte
horizontal horizontally waagerecht querformat landscape, vertical vertically vertikal senkrecht hochformat portrait
light hell, dark dunkel
red rot, green gruen, blue blau, yellow gelb, orange, grey gray grau, black schwarz, white weiss
round rounded rund abgerundet, square eckig sharp
round-up aufrunden aufgerundet, round-down abrunden
serif serifen, sans-serif serifenlos
mobile-first, desktop-first
public publicly oeffentlich, private privat
internal intern, external extern
inside innerhalb, outside ausserhalb
local locally lokal, global globally, remote remotely
central centrally zentral, decentral dezentral
absolute absolut, relative relativ
static statically statisch, dynamic dynamically dynamisch
explicit explicitly explizit, implicit implicitly implizit inferred
mutable veraenderlich, immutable unveraenderlich
eager eagerly, lazy lazily
optimistic optimistisch, pessimistic pessimistisch
strict streng strikt, lenient loose lax
opt-in, opt-out
allowlist whitelist, denylist blacklist blocklist
free kostenlos gratis kostenfrei, paid kostenpflichtig
gross-price brutto, net netto
exact exakt pinned pin pinnen fixed fest, range caret floating latest
same gleiche selbe derselbe dieselbe denselben demselben derselben current aktuell, new neu
together zusammen gemeinsam shared next-to beside alongside neben colocate, separate separately separat getrennt eigenen-ordner eigenen-verzeichnis own-folder own-directory
debug-level, info-level, warning-level warn-level, error-level
monorepo, polyrepo multirepo
monolith, microservice
increase raise erhoehen, decrease reduce lower senken verringern reduzieren
maximum max maximal, minimum min minimal
true wahr, false
null, undefined, throw werfen exception ausnahme, result-type error-code fehlercode
soft-delete soft, hard-delete hard permanently endgueltig
server serverside server-side serverseitig backend ssr, client clientside client-side clientseitig frontend browser csr
stdout standardausgabe, stderr
main master trunk hauptbranch, develop, feature-branch
production prod produktion, staging
rebase rebasen rebasing, merge-commit, squash squashen squash-merge squashing
utc, local-time lokalzeit ortszeit lokale-zeit lokaler-zeit local-timezone
iso iso-8601, unix-timestamp epoch unix
utf8 utf-8, utf16 utf-16, latin1 latin-1 iso-8859-1, ascii
lf, crlf
comma komma, semicolon semikolon, dot punkt period
metric-unit metrisch, imperial
px pixel, rem
integer int ganzzahl ganzzahlig, float floating-point fliesskommazahl gleitkommazahl, decimal dezimal dezimalzahl, string zeichenkette
uuid guid, ulid, auto-increment autoincrement fortlaufend
euro eur, dollar usd, chf franken
named benannt named-export, default-export
esm es-module, commonjs cjs
const, let, var
interface, type-alias
function-component functional-component funktionskomponente functional funktional, class-component klassenkomponente
arrow arrow-function pfeilfunktion, function-declaration function-keyword
composition komposition, inheritance vererbung
cursor keyset, offset
plaintext plain-text klartext, hash hashed gehasht hashen
http, https
ipv4, ipv6
tcp, udp
put, patch, post
rest restful, graphql, grpc, soap, trpc
polling, websocket, sse
json, yaml yml, toml, xml, csv, ini, protobuf, parquet, xlsx excel
markdown, restructuredtext rst, asciidoc, pdf, docx
svg, png, jpeg jpg, webp, avif, gif
cookie, localstorage local-storage, sessionstorage session-storage
npm, pnpm, yarn, bun
pip, poetry, uv, conda, pipenv
maven, gradle
jest, vitest, mocha, jasmine
pytest, unittest
playwright, cypress, selenium, puppeteer
prettier, biome
ruff, flake8, pylint
webpack, vite, rollup, esbuild, parcel
react, vue, angular, svelte
redux, mobx, jotai, recoil
axios, ky
moment momentjs, dayjs, date-fns, luxon
tailwind, bootstrap, css-modules, styled-components, sass scss
flexbox, grid
django, flask, fastapi
express, fastify, koa
pandas, polars
prisma, drizzle, typeorm, sequelize, knex
postgres postgresql, mysql mariadb, sqlite, mongodb mongo, oracle
redis, memcached
kafka, rabbitmq, sqs
docker, podman
nginx, apache, caddy, traefik
alpine, debian, ubuntu
aws, azure, gcp, hetzner
terraform, pulumi, cloudformation
github, gitlab, bitbucket
slack, microsoft-teams, discord
stripe, paypal, adyen
bcrypt, argon2, scrypt, md5, sha1
typescript, javascript
java, kotlin
bash, zsh, powershell
`
