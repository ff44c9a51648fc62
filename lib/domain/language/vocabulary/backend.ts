/** Databases, APIs, background work and data analysis. */
export const BACKEND = `
backend, server, client, service dienst microservice
database db datenbank > dynamodb cassandra oracle mssql supabase firebase firestore clickhouse duckdb, sql
postgres postgresql psql pg, mysql > mariadb, sqlite, mongodb mongo
redis > memcached, elasticsearch > opensearch, orm, prisma > drizzle typeorm sequelize sqlalchemy knex
alembic > flyway liquibase
table tabelle, column spalte, row record datensatz datensaetze, schema, model modell, entity entitaet
relation beziehung relationship
migration migrate migrieren, ddl alter-table, backfill, seed seeden, query abfrage abfragen, select, join joinen
upsert, raw roh
index indexes indices indizes indizieren, concurrently, seq-scan full-scan table-scan, query-plan explain-analyze
eager eager-loading prefetch preload select-related
primary-key primaerschluessel, foreign-key fremdschluessel fk, constraint, unique eindeutig eindeutigkeit uniqueness
cascade
orphan verwaist
id identifier kennung, uuid guid > ulid
transaction transaktion, atomic atomar, consistent consistency konsistent konsistenz einheitlich
inconsistent inkonsistent, partial teilweise half halb
soft-delete deleted-at, archive archivieren archiv, backup sicherung datensicherung, restore wiederherstellen recover
dump pgdump, snapshot, replica replikat
connection connect verbindung verbinden, pool > pgbouncer
exhausted erschoepft too-many-clients too-many-connections max-connections, batch bulk stapel massen
million millionen, varchar, numeric numerisch
prepared-statement parameterized parametrisiert parametrisieren bind, statement anweisung, search suche suchen, lookup
api > trpc soap, rest restful, graphql > resolver, grpc > protobuf, websocket, endpoint endpunkt, route routing router
controller, http
request anfrage, response antwort antworten reply respond answer beantworten, payload body, header kopfzeile, post
curl > postman
status-code http-status, 200, 201 > 204, 400 bad-request unprocessable > 422, 401 unauthorized, 403 forbidden
404 not-found nicht-gefunden, 409, 429 too-many-requests, 500 internal-server-error
502 bad-gateway gateway-timeout service-unavailable > 503 504
openapi swagger, contract vertrag, dto, v1 > v2 v3, breaking-change breaking
compatible compatibility kompatibel backward backwards abwaertskompatibel rueckwaertskompatibel
consumer konsument, partner, integration integrate anbinden anbindung integrieren
provider vendor anbieter dienstleister drittsystem, public oeffentlich, private privat
pagination paginate paging paginierung paginieren blaettern seitenweise, cursor keyset
limit begrenzen beschraenken obergrenze grenze cap, maximum max maximal, minimum min mindestens minimal
rate-limit rate-limiting throttle drosseln ratenbegrenzung, quota kontingent
retry wiederholen erneut repeat wiederholung nochmal, backoff exponential exponentiell jitter
timeout time-limit timed-out zeitlimit zeitueberschreitung etimedout timeouterror, circuit-breaker, fallback
abort cancel abbrechen abbruch, unreachable unavailable unerreichbar
idempotent idempotency idempotenz, deduplicate dedupe, webhook, poll polling pollen, network netzwerk netz, internet
latency latenz
validate validation validieren validierung, invalid ungueltig malformed, valid gueltig, sanitize
upload hochladen uploaden, download herunterladen runterladen, attachment anhang
cache cachen caching zwischenspeichern zwischenspeicher, invalidate invalidieren, ttl, etag if-match > cache-control
queue warteschlange, kafka > rabbitmq sqs, worker > sidekiq bullmq, background-job hintergrundjob
cron cronjob crontab, schedule scheduler zeitplan planen, dead-letter
email mail > sendgrid mailgun mailchimp postmark, smtp, newsletter
notification notify benachrichtigung benachrichtigen, sms > twilio, slack, recipient empfaenger
unsubscribe abbestellen, spam
log logging logger loggen protokollieren protokoll logfile > loguru log4j slf4j logback serilog kibana loki splunk
structured strukturiert, level, trace tracing > opentelemetry, correlation-id request-id, pino > winston
monitoring monitor ueberwachen ueberwachung observability, metric metrik kennzahl kpi, alert alarm alarmieren, sentry
grafana > prometheus datadog
incident outage vorfall stoerung ausfall, postmortem, on-call bereitschaft, runbook
pandas, dataframe df, numpy, polars, loc > iloc, chained verkettet, assign assignment zuweisen zuweisung, iterrows
vectorize vektorisieren, groupby
jupyter notebook ipynb, cell zelle, csv > tsv, excel xlsx spreadsheet, parquet, pdf, dataset, etl > dbt airflow
warehouse > bigquery snowflake, spark
analysis analyze analyse analysieren auswerten auswertung, report bericht reporting, statistics statistik
average durchschnitt mittelwert > median, outlier ausreisser
chart plot graph diagramm grafik, axis achse, aggregate aggregieren, sample stichprobe, percent percentage prozent
machine-learning ml, train training trainieren, sklearn > pytorch tensorflow, overfitting, accuracy
evaluate evaluation evaluieren, predict prediction vorhersage
llm > gpt openai claude, ai ki, prompt, embedding, hallucinate halluzinieren, agent
outgoing outbound ausgehend, incoming inbound eingehend, problem-details, error-code fehlercode, pivot, inplace, dtype
fillna dropna, classifier klassifikator classify klassifizieren, preprocess vorverarbeitung
`
