/** Programming in any language, and the ecosystems of single languages. */
export const PROGRAMMING_TOPICS = `
npm pnpm yarn packagemanager install dependency package corepack : library lockfile packagejson nodemodules npx bun uninstall devdependency peer axios zod upgrade bump uilibrary express reactquery
dependabot upgrade : dependency outdated bump major package vulnerability update audit changelog library
nvm engines : node upgrade version mismatch workslocally ci
esm commonjs modulenotfound dirname defaultexport : import module extension relative node dist resolve export javascript tsconfig enoent require toplevel
barrel circular alias : import export relative module path
bundle webpack treeshaking : lazy size import library chunk slow sourcemap dayjs
typescript typecheck tsignore asany narrowing : type cast unknown strict tsconfig generic union interface compiler compile enum
promise await async unhandled uncaughtexception : foreach catch reject callback parallel sequential swallow loop rejection wait crash
eventloop synchronous workerthread : block async node freeze handler cpu asyncio server fastapi endpoint httpx sleep readfile await def stall converter
catch exception errorhandling swallow : throw error silent ignore stacktrace cause crash suppress unhandled fail typeerror keyerror continue
null undefined nullpointerexception : optional empty crash property nan typeerror
lint eslint prettier ruff : indent whitespace semicolon quotes warning suppress style format
naming camelcase : rename convention variable constant abbreviation prefix filename
refactor unused duplicate : cleanup extract helper reuse abstraction legacy split nested unrelated
magicnumber hardcode : constant config
env config processenv : startup setting validate undefined variable url port host environment staging secret address flag apikey defaultargument
race mutex deadlock thread multiprocessing gil : parallel lock atomic shared goroutine sometimes count
memory oom backpressure : leak stream buffer chunk crash big million csv batch upload download export gigabyte megabyte readfile eat grow log
performance profiler benchmark optimize : slow fast measure forever cpu latency duration
print debugger : log debug output terminal stdout python script worker
pip venv uv poetry conda : python install package dependency requirementstxt pyproject library modulenotfound global environment
python : django flask fastapi pandas pytest pip def pydantic asyncio celery script dataclass numpy httpx
mutable defaultargument : default parameter def dict list array python shared immutable copy empty kwargs call previous
typehint mypy namedtuple : python type def sign parameter pydantic dataclass return
pathlib path ospath pathjoin : directory filename windows slash platform relative absolute macos linux enoent concatenate
contextmanager : open close file resource leak connection python
java kotlin spring : maven hibernate lombok junit nullpointerexception
golang goroutine : defer panic context null
rust cargo unwrap : borrow panic unsafe
cpp pointer malloc segfault : cmake memory buffer overflow
csharp : nuget linq
php laravel composer wordpress : plugin
ruby rails : gem
swift android xcode flutter reactnative appstore : ios mobile device
shell pipefail shellcheck shebang : script exitcode quotes pipe command terminal sed makefile
rm destroy : delete directory cleanup recursion force confirm temporary backup
regex redos : parse escape validate grep userinput hang
debug reproduce cause : bug workaround stacktrace crash regression bisect
supplychain postinstall typosquatting transitive : dependency package install audit npm vulnerability library
mainguard : python import script toplevel sideeffect module
`
