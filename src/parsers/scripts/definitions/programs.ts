import { splitOnWhitespace } from '../word-list.js';

/** Specifies when a program accesses the network. A two-word subcommand is joined with `+`: `remote+update`. */
export interface ProgramDefinition {
  /** If set, only these subcommands access the network. */
  readonly networkSubcommands?: readonly string[];
  /** If set, every subcommand except these accesses the network. */
  readonly offlineSubcommands?: readonly string[];
  /** The syntax of the destination argument: a URL, `[user@]host`, `host:path`, or the value of `-h`. */
  readonly addressSyntax?: 'url' | 'host' | 'remote-path' | 'option';
  /** The destination if no argument specifies one. */
  readonly defaultHost?: string;
  /** The program operates on local files unless it has a literal address argument. */
  readonly isAddressRequired?: true;
}

const defineNetworkProgram = (defaultHost?: string): ProgramDefinition => ({ defaultHost });
const defineNetworkSubcommands = (subcommands: string): ProgramDefinition => ({
  networkSubcommands: splitOnWhitespace(subcommands),
});
const defineOfflineSubcommands = (subcommands: string, defaultHost?: string): ProgramDefinition => ({
  offlineSubcommands: splitOnWhitespace(subcommands),
  defaultHost,
});
const DOWNLOADER: ProgramDefinition = { addressSyntax: 'url' };
const URL_OPENER: ProgramDefinition = { addressSyntax: 'url', isAddressRequired: true };
const HOST_CLIENT: ProgramDefinition = { addressSyntax: 'host' };
const DATABASE_CLIENT: ProgramDefinition = { addressSyntax: 'option', defaultHost: 'localhost' };
const CONTAINER_CLI = defineNetworkSubcommands(
  'pull push login search run build buildx+build manifest image+pull image+push compose+up compose+pull compose+build compose+run',
);
const LINUX_PACKAGE_MANAGER = defineNetworkSubcommands(
  'install update upgrade dist-upgrade full-upgrade add download makecache refresh reinstall',
);
const CONDA_CLI = defineNetworkSubcommands('install create update upgrade search env+create env+update');

export const NETWORK_PROGRAMS: ReadonlyMap<string, ProgramDefinition> = new Map(
  Object.entries({
    // Transfers and remote shells
    curl: DOWNLOADER,
    wget: DOWNLOADER,
    aria2c: DOWNLOADER,
    xh: DOWNLOADER,
    'yt-dlp': DOWNLOADER,
    gdown: DOWNLOADER,
    'invoke-webrequest': DOWNLOADER,
    'invoke-restmethod': DOWNLOADER,
    'start-bitstransfer': DOWNLOADER,
    iwr: DOWNLOADER,
    irm: DOWNLOADER,
    ssh: HOST_CLIENT,
    sftp: HOST_CLIENT,
    ftp: HOST_CLIENT,
    telnet: HOST_CLIENT,
    nc: HOST_CLIENT,
    ncat: HOST_CLIENT,
    netcat: HOST_CLIENT,
    ping: HOST_CLIENT,
    dig: HOST_CLIENT,
    nslookup: HOST_CLIENT,
    whois: HOST_CLIENT,
    nmap: HOST_CLIENT,
    traceroute: HOST_CLIENT,
    grpcurl: HOST_CLIENT,
    'ssh-keyscan': HOST_CLIENT,
    'ssh-copy-id': HOST_CLIENT,
    'test-netconnection': HOST_CLIENT,
    'test-connection': HOST_CLIENT,
    'enter-pssession': HOST_CLIENT,
    scp: { addressSyntax: 'remote-path' },
    rsync: { addressSyntax: 'remote-path', isAddressRequired: true },
    rclone: defineOfflineSubcommands('config version'),
    openssl: defineNetworkSubcommands('s_client'),
    sendmail: defineNetworkProgram(),
    'send-mailmessage': defineNetworkProgram(),
    // Browsers
    open: URL_OPENER,
    'xdg-open': URL_OPENER,
    'start-process': URL_OPENER,
    chromium: URL_OPENER,
    'chromium-browser': URL_OPENER,
    'google-chrome': URL_OPENER,
    firefox: URL_OPENER,
    'agent-browser': { ...DOWNLOADER, ...defineNetworkSubcommands('open goto navigate') },
    playwright: defineNetworkSubcommands('install install-deps'),
    // Databases
    psql: DATABASE_CLIENT,
    pg_dump: DATABASE_CLIENT,
    mysql: DATABASE_CLIENT,
    mysqldump: DATABASE_CLIENT,
    mongosh: DATABASE_CLIENT,
    'redis-cli': DATABASE_CLIENT,
    // Version control
    git: {
      ...defineNetworkSubcommands(
        'clone fetch pull push ls-remote remote+update submodule+update submodule+add lfs+pull lfs+fetch lfs+push',
      ),
      addressSyntax: 'remote-path',
    },
    svn: defineNetworkSubcommands('checkout co update up commit export'),
    hg: defineNetworkSubcommands('clone pull push'),
    gh: defineOfflineSubcommands('config alias completion auth+token', 'github.com'),
    glab: defineOfflineSubcommands('config alias completion'),
    // Package managers
    npm: defineNetworkSubcommands(
      'install i ci add update upgrade publish view info audit outdated search create exec',
    ),
    pnpm: defineNetworkSubcommands('install i add update up publish dlx create audit outdated'),
    yarn: defineNetworkSubcommands('install add upgrade up publish dlx create'),
    bun: defineNetworkSubcommands('install i add update x create publish'),
    deno: defineNetworkSubcommands('install add cache'),
    npx: defineNetworkProgram(),
    pnpx: defineNetworkProgram(),
    bunx: defineNetworkProgram(),
    pip: defineNetworkSubcommands('install download wheel index'),
    pipx: defineNetworkSubcommands('install run upgrade inject'),
    uv: defineNetworkSubcommands(
      'add sync lock publish pip+install pip+sync pip+compile tool+install tool+run tool+upgrade python+install',
    ),
    uvx: defineNetworkProgram(),
    taze: defineNetworkProgram(),
    mise: defineNetworkSubcommands('install use upgrade outdated'),
    poetry: defineNetworkSubcommands('add install update lock publish'),
    pipenv: defineNetworkSubcommands('install update lock sync'),
    twine: defineNetworkSubcommands('upload'),
    conda: CONDA_CLI,
    mamba: CONDA_CLI,
    micromamba: CONDA_CLI,
    apt: LINUX_PACKAGE_MANAGER,
    'apt-get': LINUX_PACKAGE_MANAGER,
    dnf: LINUX_PACKAGE_MANAGER,
    yum: LINUX_PACKAGE_MANAGER,
    zypper: LINUX_PACKAGE_MANAGER,
    apk: LINUX_PACKAGE_MANAGER,
    snap: LINUX_PACKAGE_MANAGER,
    pacman: defineNetworkSubcommands('-S -Sy -Syu'),
    brew: defineNetworkSubcommands('install update upgrade tap reinstall fetch'),
    choco: defineNetworkSubcommands('install upgrade'),
    winget: defineNetworkSubcommands('install upgrade'),
    scoop: defineNetworkSubcommands('install update'),
    cargo: defineNetworkSubcommands('install fetch update add publish search'),
    rustup: defineNetworkSubcommands('install update toolchain+install component+add target+add'),
    go: defineNetworkSubcommands('get install mod+download mod+tidy'),
    gem: defineNetworkSubcommands('install update push fetch'),
    bundle: defineNetworkSubcommands('install update'),
    composer: defineNetworkSubcommands('install require update create-project'),
    dotnet: defineNetworkSubcommands('restore add+package tool+install tool+update nuget+push workload+install'),
    nuget: defineNetworkSubcommands('install restore push'),
    mvn: defineNetworkSubcommands('install deploy dependency:get dependency:resolve'),
    tlmgr: defineNetworkSubcommands('install update'),
    'install-module': defineNetworkProgram(),
    'install-package': defineNetworkProgram(),
    'update-module': defineNetworkProgram(),
    // Containers, clusters and clouds
    docker: CONTAINER_CLI,
    podman: CONTAINER_CLI,
    nerdctl: CONTAINER_CLI,
    'docker-compose': defineNetworkSubcommands('up pull build run'),
    devcontainer: defineNetworkSubcommands('up build'),
    skopeo: defineNetworkProgram(),
    kubectl: defineOfflineSubcommands('config completion kustomize'),
    oc: defineOfflineSubcommands('config completion'),
    helm: defineOfflineSubcommands('template lint create package env completion repo+list plugin+list'),
    terraform: defineNetworkSubcommands('init plan apply destroy import refresh'),
    pulumi: defineNetworkSubcommands('up preview destroy refresh login'),
    aws: defineOfflineSubcommands('configure'),
    az: defineOfflineSubcommands('config account+show account+set account+list extension+list extension+show'),
    azd: defineOfflineSubcommands('config env'),
    gcloud: defineOfflineSubcommands('config info auth+list'),
    gsutil: defineNetworkProgram(),
    bq: defineNetworkProgram(),
    azcopy: defineNetworkProgram(),
    doctl: defineNetworkProgram(),
    heroku: defineNetworkProgram(),
    flyctl: defineNetworkProgram(),
    vercel: defineOfflineSubcommands('dev build'),
    netlify: defineOfflineSubcommands('dev build'),
    wrangler: defineOfflineSubcommands('dev types'),
    firebase: defineNetworkSubcommands('deploy login'),
    hcloud: defineOfflineSubcommands('configure context completion'),
    aliyun: defineOfflineSubcommands('configure'),
    tccli: defineOfflineSubcommands('configure'),
    osmo: defineNetworkProgram(),
    ngc: defineOfflineSubcommands('config'),
    tailscale: defineNetworkSubcommands('up login ping ssh funnel serve'),
    ngrok: defineOfflineSubcommands('config'),
    'connect-azaccount': defineNetworkProgram(),
    'connect-mggraph': defineNetworkProgram(),
    'invoke-mggraphrequest': defineNetworkProgram('graph.microsoft.com'),
    // Models and hubs
    claude: defineOfflineSubcommands('mcp config plugin', 'api.anthropic.com'),
    codex: defineOfflineSubcommands('mcp completion'),
    gemini: defineOfflineSubcommands('mcp extensions'),
    ollama: defineNetworkSubcommands('pull push run'),
    vllm: defineNetworkSubcommands('serve'),
    hf: defineOfflineSubcommands('env cache', 'huggingface.co'),
    'huggingface-cli': defineOfflineSubcommands('env scan-cache delete-cache', 'huggingface.co'),
    kaggle: defineOfflineSubcommands('config', 'www.kaggle.com'),
  } satisfies Record<string, ProgramDefinition>),
);

/** Commands that run their remaining arguments as a command. */
export const WRAPPER_COMMANDS: ReadonlySet<string> = new Set(
  splitOnWhitespace(
    'sudo doas env exec command builtin time timeout gtimeout nohup nice setsid stdbuf xargs watch sshpass busybox cmd wsl uv+run poetry+run pipenv+run conda+run bundle+exec',
  ),
);

/** Options that prevent network access. */
export const OFFLINE_OPTIONS =
  /^(?:--version|--help|--offline|--no-index|--no-install|--client(?:=true)?|--dry-run=client|--pull=never|--unix-socket)$/;

/** Browser-specific options. They identify a browser whose executable path is computed at run time. */
export const BROWSER_OPTIONS = /^--(?:remote-debugging-port|user-data-dir|headless)\b/;

/** Commands that run a file in the current shell. */
export const SOURCE_COMMANDS: ReadonlySet<string> = new Set(splitOnWhitespace('source .'));

/** The option with which each program decodes its input. */
export const DECODE_OPTION_BY_PROGRAM: ReadonlyMap<string, RegExp> = new Map([
  ['base64', /^(?:-[dD]|--decode)$/],
  ['base32', /^(?:-d|--decode)$/],
  ['xxd', /^-r/],
  ['openssl', /^-d$/],
]);

/** Programs that verify a file's checksum or signature. */
export const VERIFICATION_PROGRAMS: ReadonlySet<string> = new Set(
  splitOnWhitespace('sha256sum sha512sum shasum gpg gpgv cosign minisign get-filehash'),
);

/** Programs whose output derives from their input, so a download that is piped through them remains a download. */
export const FILTER_PROGRAMS: ReadonlySet<string> = new Set(
  splitOnWhitespace('cat tee gunzip gzip zcat bunzip2 xz base64 tr sed head tail dos2unix out-string select-object'),
);
