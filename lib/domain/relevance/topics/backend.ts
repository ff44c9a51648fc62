/** Databases, APIs, background work and data analysis. */
export const BACKEND_TOPICS = `
database sql postgres mysql orm prisma : table column query sqlite mongodb row schema select join
migration ddl alembic zerodowntime expandcontract downmigration : column schema table prisma rename drop backfill database constraint downtime rollback notnull requiredfield apply checksum locktimeout
index seqscan queryplan slowquery fulltext : slow query foreignkey column table concurrently filter postgres million lock search whereclause orderby sort row
eager nplusone : query loop orm relation slow join prisma lazy hibernate django list hundred select overview
transaction atomic : inconsistent partial rollback consistent transfer balance stock table order booking account
softdelete : delete archive restore row account cascade
backup dump restore : production database drop delete snapshot destroy migration truncate
pool exhausted : connection database postgres lambda leak client
foreignkey constraint unique duplicatekey : cascade orphan duplicate relation primarykey table race parallel
uuid primarykey autoincrement : id guess sequential url
batch backfill : million row update lock table chunk import
sqlinjection preparedstatement : sql query concatenate fstring raw injection userinput search filter interpolate parameter escape whereclause orderby clause sort
api endpoint rest : route controller request response graphql openapi http post payload dto express fastapi
statuscode 200 201 400 404 409 500 problemdetails errorcode : error response http endpoint 401 403 errormessage payload invalid validate reject negative stacktrace handler
breakingchange compatible v1 versioning deprecated nature : api rename field delete response client consumer partner public contract endpoint json payload mobile legacy
pagination cursor : list limit offset endpoint page thousand million infinite scroll row overview feed
retry backoff circuitbreaker retryafter : 429 502 ratelimit fail sometimes unreachable external timeout flaky provider connectionrefused overload api ban
ratelimit 429 quota : bruteforce spam public endpoint api login
timeout : http request external hang fetch axios httpx api unreachable provider thirdparty client partner abort 502 outgoing
idempotent deduplicate idempotencykey : duplicate retry payment charge webhook doubleclick post order submit queue network
webhook hmac : sign stripe payload verification event secret github
validate zod pydantic : input payload invalid userinput schema request 400 form endpoint parameter requiredfield negative reject field
openapi : endpoint documentation contract schema api route
cache invalidate ttl etag : redis outdated cdn expire
queue kafka worker backgroundjob celery longrunning : deadletter consumer cron retry async email pdf timeout report export
cron schedule : nightly daily job midnight
email smtp newsletter : recipient unsubscribe spam template notification
log pino : structured level print correlationid debug output trace stdout sentry verbose noisy
monitoring alert grafana sentry metric : incident oncall dashboard trace healthcheck
incident postmortem : runbook oncall cause production downtime
pandas dataframe loc iterrows fillna inplace dtype : jupyter numpy polars column cell groupby chained vectorize csv copy assign row slice pivot
jupyter : cell output commit analysis
csv excel : export import separator semicolon encoding bom column cell
etl warehouse spark parquet : dataset pipeline backfill aggregate
statistics average outlier sample : analysis report percent metric experiment
chart axis : report dashboard label color
machinelearning train sklearn classifier preprocess : model dataset overfitting accuracy evaluate predict seed split
llm prompt embedding : ai hallucinate model token agent
notnull requiredfield backfill : column require existing row null defaultargument migration table
optimistic forupdate isolationlevel : race parallel overwrite lock transaction stock count etag version
select overfetch : column query field sql serializer orm
stacktrace reveal : response errormessage error 500 api client production internal leak
massassignment serializer dto : payload field allowlist role model response entity
querystring : url token password sensitive log apikey
rest hateoas : verb noun plural endpoint route url naming resource
`
