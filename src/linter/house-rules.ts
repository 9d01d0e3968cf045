import { createConfigError } from '../config/config-error.js';
import type { LoadedConfig } from '../config/resolved-config.js';
import { getOrCompute } from '../core/collections.js';
import type { Rule } from '../rules/rule.js';

const RULES_BY_SPECS = new WeakMap<object, readonly Rule[]>();

/** Compiles the config's `house-rules` once. Throws a `ConfigError` with the line of an invalid rule. */
export async function loadHouseRules({ rawConfig, locateKey }: LoadedConfig): Promise<readonly Rule[]> {
  const specs = rawConfig['house-rules'];
  if (!specs || !locateKey) return [];
  // Imported lazily, since most configs have no house rules and do not need the regular expression engine.
  const { compileHouseRules } = await import('../rules/house/house-rules.js');
  return getOrCompute(RULES_BY_SPECS, specs, () =>
    compileHouseRules(specs, (keys, detail) => {
      const keyPath = ['house-rules', ...keys];
      const { file, span } = locateKey(keyPath);
      throw createConfigError(file, span.start, `\`${keyPath.join('.')}\` ${detail}.`);
    }),
  );
}
