import {
  defineCodeEvaluator,
  defineLocalClient,
  defineServiceClient,
  defineUrlClient,
  ModuleRegistry,
} from '../definitions/modules.js';

/** .NET types, in lower case and without `System.`. */
export const POWERSHELL_MODULES = new ModuleRegistry({
  'net.webclient': defineUrlClient(
    'downloadstring downloadfile downloaddata uploadstring uploadfile uploaddata openread',
  ),
  'net.http.httpclient': defineUrlClient(
    'getasync getstringasync getstreamasync getbytearrayasync postasync putasync sendasync',
  ),
  'net.webrequest': defineUrlClient('create'),
  'net.httpwebrequest': defineUrlClient('create'),
  'net.sockets.tcpclient': defineLocalClient('new connect connectasync'),
  'net.mail.smtpclient': defineServiceClient('send'),
  'net.dns': defineUrlClient('gethostaddresses gethostentry'),
  scriptblock: defineCodeEvaluator('create'),
});
