/** How a program that runs another one is called. Lists of options are separated by spaces. */
export interface Wrapper {
  /** Options that take a value. */
  valued?: string
  /** Operands before the command, such as a duration or a container. */
  operands?: number
  /** Options whose value is a script. */
  script?: string
  /** Options with which nothing is run. */
  inert?: string
  /**
   * What is left over: a command (the default), one script, a script a word, or nothing to run.
   * With `either`, a single word is a script and several are a command.
   */
  rest?: 'script' | 'scripts' | 'either' | 'none'
  /** Options with which what is left over is a command after all. */
  direct?: string
  /** Options whose value is the folder in which the command runs. */
  folder?: string
  /** The command runs on another machine, or in a container. */
  remote?: true
}

const CONTAINER =
  '-e --env --env-file -u --user -w --workdir -v --volume -p --publish -l --label -m --memory -h --name --network --net --mount --platform --entrypoint --cpus --gpus --add-host --cap-add --device --pull --restart --hostname --shm-size --tmpfs --index'
const UV =
  '-p -w --python --with --with-editable --with-requirements --from --group --only-group --no-group --extra --package --project --directory --env-file --index --index-url'
const NPX: Wrapper = { valued: '-p --package -w --workspace --prefix', script: '-c --call' }
const IN_CONTAINER: Wrapper = { valued: CONTAINER, operands: 1, remote: true }
const IN_POD: Wrapper = {
  valued: '-c --container -n --namespace --context',
  operands: 1,
  remote: true,
}
const TMUX: Wrapper = { valued: '-s -n -c -t -e -x -y -l -F', rest: 'either', folder: '-c' }
const TMUX_COMMANDS =
  'new new-session neww new-window splitw split-window respawnp respawn-pane respawnw respawn-window run run-shell'
const CONDA: Wrapper = { valued: '-n --name -p --prefix --cwd', folder: '--cwd' }
const PLAIN =
  'nohup builtin setsid chronic unbuffer busybox winpty torsocks catchsegv valgrind cross-env corepack rtk noglob nocorrect pkexec fakeroot gtime arch firejail prlimit setpriv numactl'
const SUBCOMMANDS =
  'poetry run,pipenv run,pdm run,rye run,hatch run,pixi run,bundle exec,composer exec,rbenv exec,pyenv exec,asdf exec,nodenv exec,yarn exec,yarn dlx,bun x,op run,devbox run,rtk proxy,git bisect run'

const each = (names: string[], wrapper: Wrapper) => names.map((name) => [name, wrapper] as const)

/** By program, or by program and subcommands. */
export const WRAPPERS = new Map<string, Wrapper>([
  ...each(PLAIN.split(' '), {}),
  ...each(SUBCOMMANDS.split(','), {}),
  ...each(['sudo', 'doas'], {
    valued: '-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir',
    inert: '-l --list -e --edit -v',
    folder: '-D --chdir',
  }),
  ...each(['su', 'script', 'sg'], { script: '-c --command', rest: 'none' }),
  ...each(['timeout', 'gtimeout'], { valued: '-s -k --signal --kill-after', operands: 1 }),
  ...each(['taskset', 'chrt', 'chroot', 'gosu', 'su-exec', 'faketime'], { operands: 1 }),
  ...each(['direnv exec', 'rustup run', 'nvm exec', 'aws-vault exec'], { operands: 1 }),
  ...each(['npx', 'pnpx', 'bunx', 'npm exec', 'npm x'], NPX),
  ...each(['pnpm exec', 'pnpm dlx'], { valued: '--package --filter -F -C --dir' }),
  ...each(['uv run', 'uv tool run', 'uvx'], { valued: UV, folder: '--directory' }),
  ...each(['conda run', 'mamba run', 'micromamba run'], CONDA),
  ...each(
    ['docker exec', 'docker run', 'docker container exec', 'docker container run'],
    IN_CONTAINER,
  ),
  ...each(['docker compose exec', 'docker compose run'], IN_CONTAINER),
  ...each(['docker-compose exec', 'docker-compose run', 'podman exec', 'podman run'], IN_CONTAINER),
  ...each(['kubectl exec', 'oc exec'], IN_POD),
  ...each(['proxychains', 'proxychains4', 'env-cmd'], { valued: '-f -e' }),
  ...each(['strace', 'ltrace'], { valued: '-e -o -p -s -u -E -P' }),
  ...each(['dotenv', 'dotenv run', 'dotenvx run'], { valued: '-e -f -v -c --file --env-file' }),
  ...each(['doppler run', 'infisical run'], { valued: '-p -c --project --config --env' }),
  ...each(['eval', 'invoke-expression'], { rest: 'script' }),
  ...each(
    TMUX_COMMANDS.split(' ').map((name) => `tmux ${name}`),
    TMUX,
  ),
  ...each(['tmux send', 'tmux send-keys'], { valued: '-t -N', rest: 'scripts' }),
  ...Object.entries<Wrapper>({
    env: { valued: '-u -C -P --unset --chdir', folder: '-C --chdir' },
    time: { valued: '-f -o --format --output' },
    command: { inert: '-v -V -pv' },
    exec: { valued: '-a' },
    nice: { valued: '-n --adjustment' },
    ionice: { valued: '-c -n --class --classdata' },
    stdbuf: { valued: '-i -o -e' },
    caffeinate: { valued: '-t -w' },
    flock: { valued: '-w -E --timeout', operands: 1, script: '-c --command' },
    xargs: {
      valued:
        '-I -J -n -P -L -s -d -E -a --max-args --max-procs --max-lines --delimiter --arg-file',
    },
    parallel: {
      valued: '-j -n -N -I -a -S --jobs --colsep --joblog --halt',
      rest: 'script',
      direct: '-q --quote',
    },
    watch: { valued: '-n -q --interval --equexit', rest: 'script', direct: '-x --exec' },
    'git submodule foreach': { rest: 'either' },
    'systemd-run': { valued: '-u -p -E --unit --property --setenv --uid --slice' },
    runuser: { valued: '-u -g --user', script: '-c --command', rest: 'none', direct: '-u --user' },
    unshare: { valued: '-R -w -S -G' },
    nsenter: { valued: '-t -S -G --target', remote: true },
    nodemon: { script: '-x --exec', rest: 'none' },
    'vagrant ssh': { script: '-c --command', rest: 'none', remote: true },
    ssh: {
      valued: '-p -i -l -o -F -J -L -R -D -E -b -c -e -m -S -W',
      operands: 1,
      rest: 'script',
      remote: true,
    },
    concurrently: { valued: '-n -c -p -s --names --prefix --success', rest: 'scripts' },
    hyperfine: { valued: '-w -r -n --warmup --runs --export-json', rest: 'scripts' },
    screen: { valued: '-S -c -t' },
    sshpass: { valued: '-p -f' },
    entr: { script: '-s' },
    watchexec: { valued: '-e -w -i -f --exts --watch', rest: 'script', direct: '-n' },
    retry: { valued: '-t -d --times --delay' },
    'xvfb-run': { valued: '-s -n -e -f --server-args --server-num' },
    wsl: { valued: '-d -u --distribution --user --cd', folder: '--cd' },
    'pipx run': { valued: '--spec --python' },
    'volta run': { valued: '--node --npm --yarn --pnpm' },
    'fnm exec': { valued: '--using' },
    'nix-shell': { script: '--run --command', rest: 'none' },
    'git rebase': { script: '-x --exec', rest: 'none' },
  }),
])

/** Programs whose command follows a marker, whatever stands before it. */
export const COMMAND_MARKERS: [program: RegExp, marker: RegExp][] = [
  [/^g?find$/, /^-(?:exec|execdir|ok|okdir)$/],
  [/^fd(?:find)?$/, /^(?:-x|-X|--exec|--exec-batch)$/],
  [/^nix$/, /^(?:-c|--command)$/],
  [/^(?:mise|rtx|tox)$/, /^--$/],
]

/** Programs that take options before their subcommand, with those that take a value. */
export const LEADING_OPTIONS = new Map(
  Object.entries({
    git: '-C -c --git-dir --work-tree --namespace --config-env',
    'git submodule': '',
    tmux: '-L -S -f',
    npm: '-C -w --prefix --workspace --registry --loglevel --cache --userconfig',
    pnpm: '-C -F --dir --filter',
    yarn: '--cwd',
    bun: '--cwd --filter',
    pip: '--python --proxy --cache-dir',
    uv: '--directory --project',
    poetry: '-C -P --directory --project',
    cargo: '-C -Z --config --color',
    docker: '-H -c -l --host --context --config --log-level',
    'docker compose': '-f -p --file --project-name --profile --env-file --project-directory',
    'docker-compose': '-f -p --file --project-name --profile --env-file --project-directory',
    kubectl: '-n -s --namespace --context --kubeconfig --cluster --server',
    helm: '-n --namespace --kube-context --kubeconfig',
    aws: '--profile --region --output --endpoint-url',
    gh: '-R --repo',
    terraform: '',
    systemctl: '',
    apt: '-o',
    'apt-get': '-o',
  }),
)

/** Options that send a program to work in another folder. */
export const FOLDER_OPTIONS = new Map(
  Object.entries({
    git: '-C',
    make: '-C --directory',
    npm: '-C --prefix',
    pnpm: '-C --dir',
    yarn: '--cwd',
    bun: '--cwd',
    uv: '--directory --project',
    poetry: '-C -P --directory --project',
    composer: '-d --working-dir',
    cargo: '-C',
    go: '-C',
    gradle: '-p --project-dir',
    gradlew: '-p --project-dir',
    terraform: '-chdir',
    tofu: '-chdir',
    docker: '--project-directory',
    pwsh: '-WorkingDirectory -wd',
    'start-process': '-WorkingDirectory',
  }),
)
