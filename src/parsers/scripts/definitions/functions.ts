import { splitOnWhitespace } from '../word-list.js';

// The functions through which the evaluator propagates a URL, a command or a library function, by unqualified name.

const createNameSet = (names: string): ReadonlySet<string> => new Set(splitOnWhitespace(names));

export const ARGUMENT_PRESERVING_FUNCTIONS = createNameSet(
  'str String list tuple Path Request URL urljoin quote which promisify partial compile closing enter_context enter_async_context',
);
export const RECEIVER_PRESERVING_METHODS = createNameSet(
  'strip rstrip lstrip trim replace removesuffix toString bind copy filter concat',
);
export const FILE_URL_FUNCTIONS = createNameSet('as_uri pathToFileURL');
export const TEMPORARY_PATH_FUNCTIONS = createNameSet('mktemp mkdtemp mkdtempSync mkstemp TemporaryDirectory');
export const DYNAMIC_IMPORT_FUNCTIONS = createNameSet('import_module __import__');
export const DECODE_FUNCTIONS = createNameSet(
  'b64decode urlsafe_b64decode b32decode b85decode unhexlify fromhex atob FromBase64String',
);
/** Functions whose second argument is the output file of a download. */
export const DOWNLOAD_TO_FILE_FUNCTIONS = createNameSet('urlretrieve download_url_to_file DownloadFile');
export const ENVIRONMENT_GETTERS = createNameSet('getenv get');
export const APPEND_METHODS = createNameSet('append extend push');

/** Functions that call a function argument. */
export const HIGHER_ORDER_FUNCTIONS = createNameSet(
  'to_thread run_in_executor submit map imap starmap Thread Process partial run_sync',
);

/** The keyword arguments and option keys that specify a destination address. */
export const ADDRESS_FIELDS =
  splitOnWhitespace(`url uri host hostname hosts base_url baseURL baseUrl api_base prefixUrl endpoint endpoint_url
  azure_endpoint dsn conninfo connectionString address server bootstrap_servers brokers node`);
