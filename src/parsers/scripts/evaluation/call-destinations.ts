import { ADDRESS_FIELDS } from '../definitions/functions.js';
import type { ModuleDefinition } from '../definitions/modules.js';
import type { CallNode } from '../syntax/ir.js';
import { type Endpoint, isLocalPath, isUrl, LOCALHOST, type NetworkDestination, parseEndpoint } from './addresses.js';
import type { Evaluator } from './evaluator.js';
import { type AbstractValue, getValueText, UNKNOWN_VALUES, type ValueSet } from './values.js';

const HTTP_METHOD = /^(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$/i;
const RELATIVE_URL = /^(?:\/(?!\/)|[\w.-]+(?:[/?]|$))/;
const ABSOLUTE_ADDRESS = /^(?:https?:\/\/|localhost$|\d+\.\d+\.\d+\.\d+$)/;

const isUnixFamily = (value: AbstractValue): boolean => value.kind === 'api' && value.path === 'socket.AF_UNIX';

/** Returns the destination of `call`: its own address, else that of its client, else the default host of `module`. */
export function getDestination(
  evaluator: Evaluator,
  module: ModuleDefinition,
  call: CallNode,
  factoryCalls: readonly CallNode[],
): NetworkDestination {
  if (factoryCalls.some((factoryCall) => evaluateArgument(evaluator, factoryCall).some(isUnixFamily)))
    return { endpoints: [LOCALHOST], addresses: [] };
  const clientAddresses = getClientAddresses(evaluator, factoryCalls);
  const fieldAddresses = getAddressFields(evaluator, call);
  const callAddresses = !module.hasAddressArgument
    ? []
    : fieldAddresses.length > 0
      ? fieldAddresses
      : getPositionalAddress(evaluator, call, module);
  const isRelative = (value: AbstractValue): boolean => clientAddresses.length > 0 && !isUrl(getValueText(value));
  const addresses =
    callAddresses.length > 0
      ? callAddresses.flatMap((value) => (isRelative(value) ? clientAddresses : value))
      : clientAddresses;
  return {
    endpoints: getEndpoints(evaluator, module, call, addresses),
    addresses: callAddresses.flatMap((value) =>
      isRelative(value) ? clientAddresses.map((base) => getValueText(base) + getValueText(value)) : getValueText(value),
    ),
  };
}

function getEndpoints(evaluator: Evaluator, module: ModuleDefinition, call: CallNode, addresses: ValueSet): Endpoint[] {
  if (module.isUrlRequired) return addresses.map(getValueText).filter(isUrl).map(parseEndpoint);
  // A model name may be a local directory.
  const isLocalModel = module.defaultHost === 'huggingface.co' && usesLocalFiles(evaluator, call);
  if (addresses.length === 0 || isLocalModel) return [isLocalModel ? LOCALHOST : module.defaultHost];
  return addresses.map(getValueText).map((address) => {
    if (!module.isPageRelative || isUrl(address) || !RELATIVE_URL.test(address)) return parseEndpoint(address);
    // The URL is relative to the current page. That is the skill's own, unless the script evaluates code in a browser.
    return evaluator.isCalled('evaluate') ? undefined : LOCALHOST;
  });
}

export const getClientAddresses = (evaluator: Evaluator, factoryCalls: readonly CallNode[]): ValueSet =>
  factoryCalls.flatMap((factoryCall) => [
    ...getAddressFields(evaluator, factoryCall),
    ...evaluateArgument(evaluator, factoryCall).filter((value) => isUrl(getValueText(value))),
  ]);

function evaluateArgument(evaluator: Evaluator, call: CallNode, position = 0): ValueSet {
  return position < call.args.length ? evaluator.evaluate(call.args[position]) : [];
}

/** Unwraps a `(host, port)` pair or a list of cluster nodes. */
const getFirstItem = (value: AbstractValue): ValueSet => (value.kind === 'list' ? (value.items[0] ?? []) : [value]);

function getAddressFields(evaluator: Evaluator, call: CallNode): ValueSet {
  const records = evaluateArgument(evaluator, call).flatMap((value) => (value.kind === 'record' ? value.fields : []));
  return [call.namedArgs, ...records]
    .flatMap((fields) =>
      ADDRESS_FIELDS.filter((name) => fields.has(name)).map((name) => evaluator.evaluate(fields.get(name))),
    )
    .flatMap((values) => values.flatMap(getFirstItem));
}

/** Returns the first argument, or the second in calls such as `request('GET', url)` and `connect(80, host)`. */
function getPositionalAddress(evaluator: Evaluator, call: CallNode, module: ModuleDefinition): ValueSet {
  const firstValues = evaluateArgument(evaluator, call);
  const isSecondAddress =
    firstValues.every((value) => !isUrl(getValueText(value))) &&
    evaluateArgument(evaluator, call, 1).some((value) => ABSOLUTE_ADDRESS.test(getValueText(value)));
  const isFirstMethodOrPort =
    firstValues.length > 0 &&
    firstValues.every((value) => HTTP_METHOD.test(getValueText(value)) || /^\d+$/.test(getValueText(value)));
  const addresses = isFirstMethodOrPort || isSecondAddress ? evaluateArgument(evaluator, call, 1) : firstValues;
  if (addresses.length === 0 && call.args.length > 0 && !isFirstMethodOrPort) return UNKNOWN_VALUES;
  return addresses
    .filter((value) => value.kind !== 'record' || module.defaultHost === undefined || value.fields.has('...'))
    .flatMap(getFirstItem);
}

function usesLocalFiles(evaluator: Evaluator, call: CallNode): boolean {
  const names = evaluateArgument(evaluator, call).map(getValueText);
  const isLocal = (name: string): boolean =>
    isLocalPath(name) || /^(?:json|csv|parquet|text|imagefolder|audiofolder)$/.test(name);
  const isOffline =
    call.namedArgs.has('local_files_only') &&
    evaluator.evaluate(call.namedArgs.get('local_files_only')).every((value) => getValueText(value) === 'true');
  return isOffline || (names.length > 0 && names.every(isLocal));
}
