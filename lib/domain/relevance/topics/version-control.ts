/** Git, review, pipelines and releases. */
export const VERSION_CONTROL_TOPICS = `
forcepush rebase rewrite amend squash nonfastforward : push history diverge origin reject force overwrite shared branch fixup develop main colleague mergecommit pull cleanup wip
revert rollback : commit merge push main history reset publish broken yesterday release
commitmessage conventionalcommits : commit feat chore imperative prefix squash amend english ticket
precommit husky noverify : commit hook bypass lint skip block reject
branch featurebranch : main develop push merge pullrequest naming prefix ticket hotfix commit git protect
pullrequest review reviewer : merge approve diff draft codeowners branch split github gitlab
mergeconflict : conflict merge rebase pull diverge resolve branch main cherrypick
stash uncommitted discard : reset git checkout cleanup staged pull branch lose
gitignore gitadd : commit repository env uncommitted generated nodemodules dist git staged artifact secret accidentally
lfs binary : repository git commit video asset clone size dump dataset zip megabyte gigabyte design audio big
lineending gitattributes : windows diff whitespace shell git
release semver changelog changeset : publish tag bump major minor versioning breakingchange hotfix package ship v1
ci pipeline githubactions jenkins : workflow job runner action artifact matrix gitlab github build nightly stage
githubactions marketplace supplychain : action workflow thirdparty pin sha tag commithash
lockfile frozenlockfile npmci : install ci dependency pipeline npm pnpm yarn reproducible mergeconflict packagejson githubactions
cache cachekey : ci pipeline lockfile key hash dependency nodemodules outdated slow runner install
timeout hang timeoutminutes : job runner ci pipeline forever hour minute infinite abort githubactions
deploy canary : production staging release rollback ship downtime friday weekend hotfix approve maintenance
featureflag : flag deploy canary experiment enable release
pin latest digest : reproducible tag sha baseimage upgrade bump dependency
generated : openapi client grpc schema overwrite dist manual type regenerate
ticket jira : backlog sprint userstory todo estimate acceptance
git commit push merge branch : rebase repository pullrequest stash main origin head detached
githubtoken forkpr : workflow permission githubactions secret leastprivilege token fork action
concurrencygroup superseded : pipeline ci abort queue parallel runner workflow
artifact promote : build deploy staging production pipeline containerimage rebuild
workslocally : ci mismatch environment version lockfile nvm timezone reproducible fresh
secret : ci pipeline workflow log print redact deploy token apikey githubactions variable
monorepo workspace nodegyp : package dependency pnpm build
`
