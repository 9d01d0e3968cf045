import { DOWNLOAD_MARKER, UNKNOWN_MARKER } from './values.js';

/** A host name, `LOCALHOST` for the local machine, or undefined if the host is not statically known. */
export type Endpoint = string | undefined;

/** What a network call connects to. */
export interface NetworkDestination {
  readonly endpoints: readonly Endpoint[];
  /** The arguments that identify the resource, with `UNKNOWN_MARKER` for each part that is computed at run time. */
  readonly addresses: readonly string[];
}

export const LOCALHOST = 'localhost';

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/;
const LOCAL_SCHEME = /^(?:file|data|about|blob|chrome|unix|sqlite[\w+]*|duckdb):/i;
const URL_HOST = /^[a-z][a-z\d+.:-]*:\/\/(?:[^/?#\s]*@)?(\[[\da-f:]+\]|[^/?#:\s]*)/i;

export const isUrl = (text: string): boolean => URL_HOST.test(text) || LOCAL_SCHEME.test(text);
export const isLocalPath = (text: string): boolean => /^(?:\.{1,2}(?:\/|$)|\/(?!\/)|~\/)/.test(text);

function classifyHost(rawHost: string): Endpoint {
  // An unknown suffix after a complete host name is a path or a port, so it is dropped.
  const host = rawHost
    .split(DOWNLOAD_MARKER)
    .join(UNKNOWN_MARKER)
    .slice(0, 300)
    .toLowerCase()
    .replace(/(?<=\.[a-z]{2,}|localhost|\.\d+\.\d+\.\d+)\uFFFC+$/, '');
  if (LOOPBACK.test(host)) return LOCALHOST;
  return /^(?:[\p{L}\d_-]+(?:\.[\p{L}\d_-]+)*|\[[\da-f:]+\])$/u.test(host) ? host : undefined;
}

/** Returns the endpoint of a URL, a `host:port` pair or a connection string. */
export function parseEndpoint(text: string): Endpoint {
  const address = text.trim().slice(0, 2000);
  if (LOCAL_SCHEME.test(address) || isLocalPath(address) || address === ':memory:') return LOCALHOST;
  const urlHost = URL_HOST.exec(address)?.[1];
  if (urlHost === '') return LOCALHOST;
  // In an object storage URL such as s3://bucket/key, the authority is not a host.
  if (urlHost !== undefined) return /^(?:s3a?|gs|az|hf|ngc):/i.test(address) ? undefined : classifyHost(urlHost);
  const host =
    /(?:^|[\s;])(?:host|server)=([^\s;,]+)/i.exec(address)?.[1] ??
    /^(?:[^@\s/]+@)?(::1$|[^:/\s]+)(?:[:/]|$)/.exec(address)?.[1];
  if (host === undefined || /^\w+=/.test(host)) return /^\w+=[^\uFFFC]+$/.test(address) ? LOCALHOST : undefined;
  const endpoint = classifyHost(host);
  return endpoint === LOCALHOST || endpoint?.includes('.') ? endpoint : undefined;
}
