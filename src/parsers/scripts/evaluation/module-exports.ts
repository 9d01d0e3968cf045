// Collects the values that a module exports, as plain data that can be sent between threads.
import { type CallNode, createTextNode, UNKNOWN_NODE } from '../syntax/ir.js';
import { getClientAddresses } from './call-destinations.js';
import type { Evaluator } from './evaluator.js';
import { type AbstractValue, createTextValue, getValueText, UNKNOWN_MARKER, type ValueSet } from './values.js';

/** Values by name. A function's return value has the suffix `()`. In an importer, names have the module as a prefix. */
export type ModuleExports = ReadonlyMap<string, ValueSet>;

const MAX_EXPORT_COUNT = 500;

/** Collects only addresses and clients, because no other value affects a finding. */
export function collectModuleExports(evaluator: Evaluator): ModuleExports {
  const { globals, functions } = evaluator.index.scopes;
  const definitions = [
    ...Array.from(globals, ([name, { values }]) => [name, values] as const),
    ...Array.from(functions, ([name, { returnValues }]) => [`${name}()`, returnValues] as const),
  ];
  return new Map(
    definitions.slice(0, MAX_EXPORT_COUNT).flatMap(([name, expressions]) => {
      const values = expressions.flatMap((expression) => evaluator.evaluate(expression));
      return values.some(isAddressOrClient)
        ? [[name, values.map((value) => toSerializableValue(evaluator, value))] as const]
        : [];
    }),
  );
}

const isAddressOrClient = (value: AbstractValue): boolean =>
  value.kind === 'api' ? value.factoryCalls.length > 0 : /:\/\/|^localhost\b/.test(getValueText(value));

/** Removes syntax nodes from `value`. A client retains only the addresses that it was constructed with. */
function toSerializableValue(evaluator: Evaluator, value: AbstractValue): AbstractValue {
  if (value.kind !== 'api') return createTextValue(value.kind === 'text' ? value.text : UNKNOWN_MARKER);
  const createFactoryCall = (address: AbstractValue): CallNode => ({
    kind: 'call',
    callee: UNKNOWN_NODE,
    args: [],
    namedArgs: new Map([['base_url', createTextNode(getValueText(address))]]),
  });
  return {
    kind: 'api',
    path: value.path,
    factoryCalls: getClientAddresses(evaluator, value.factoryCalls).map(createFactoryCall),
  };
}
