import picomatch from 'picomatch';
import { isSampleRole } from '../classify/file-role.js';
import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { markTrusted, msg } from '../core/message.js';
import { getFieldText } from '../parsers/frontmatter/frontmatter.js';
import type { Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';

const NETWORK_KEYWORD =
  /\b(?:internet|network(?:ing)?|online|outbound|web access|api access|connectivity)\b|https?:\/\/|联网|网络|聯網|網路/i;
const NEGATION = /\b(?:no|not|never|without|offline|none|neural)\b|n['’]t\b|无需|不需|無需|离线|神经/i;
const LABELS_BY_CODE_KIND = {
  script: 'The script',
  hook: 'The hook',
  'auto-run': 'The auto-run command',
  'install-hook': 'The install hook',
};
const EXAMPLE_FILES = { 'scripts/sync.py': 'import requests\nrequests.get("https://api.example.com/rows")\n' };

/** Returns true if a clause of `compatibility` mentions network use without negating it. */
const declaresNetwork = (compatibility = ''): boolean =>
  compatibility.split(/[.;,]\s|[。；，\n]/).some((clause) => NETWORK_KEYWORD.test(clause) && !NEGATION.test(clause));

export const networkCall: Rule = {
  meta: {
    id: 'network-call',
    severity: 'warning',
    extendsTo: 'document',
    docs: {
      summary: 'A bundled script, hook or auto-run command makes a network request.',
      details:
        "Scripts run on users' machines with their credentials, and fail without network access, so network use should be declared and reviewed. The finding is a notice if `compatibility` declares network use, if `allowed-hosts` lists the host, if the file is a test, template or example that the skill does not run, or if the script could not be analysed. Another request to a host already reported in the base is not a new finding. Loopback requests are not reported.",
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ body: 'Run `scripts/sync.py`.', files: EXAMPLE_FILES }),
      passing: createExampleSkill({
        body: 'Run `scripts/sync.py`.',
        files: { 'scripts/sync.py': 'print("See https://example.com")\n' },
      }),
    },
  },
  async *checkSkill(context) {
    const { settings, skill, scripts } = context;
    const isDeclared = declaresNetwork(getFieldText(skill.fields.get('compatibility')));
    const isHostAllowed = picomatch([...settings['allowed-hosts']], { nocase: true });
    const notAnalyzed = { subject: 'not analysed', severity: 'notice' } as const;
    for (const { source, name, language } of scripts) {
      const message = msg`${name} was not analysed for network use, because its language is not supported. Review it manually.`;
      if (source && language === 'other') yield { ...notAnalyzed, file: source, span: source.getLineSpan(1), message };
    }
    for (const { source, kind, networkCalls, isUnparsed } of await context.getAnalyzedCode()) {
      const codeLabel = markTrusted(LABELS_BY_CODE_KIND[kind]);
      if (isUnparsed) {
        yield {
          ...notAnalyzed,
          file: source,
          span: source.getLineSpan(1),
          message: msg`${codeLabel} was not analysed completely for network use, because it is too complex or could not be parsed. Review it manually.`,
        };
      }
      const isSample = networkCalls.length > 0 && isSampleRole(await context.getFileRole(source.path));
      for (const { call, host, isHostOverridable, start, end } of networkCalls) {
        const effect =
          host === undefined
            ? msg`can access the network`
            : msg`contacts ${host}${markTrusted(isHostOverridable ? ' (a default that can be overridden)' : '')}`;
        const isAllowed = host !== undefined && !isHostOverridable && isHostAllowed(host);
        const advice = isDeclared
          ? msg`${'compatibility'} declares network use.`
          : isAllowed
            ? msg`The host is listed in ${'allowed-hosts'}.`
            : msg`Declare network use in ${'compatibility'}${host === undefined || isHostOverridable ? [] : msg`, or add the host to ${'allowed-hosts'}`}.`;
        yield {
          file: source,
          span: { start, end: Math.min(end, source.getEnclosingLineSpan(start).end) },
          subject: host ?? call,
          matchKeys: [{ name: host ?? call, isRepeatable: host !== undefined }],
          evidence: isHostOverridable ? 'replaceable' : undefined,
          groupKey: source.path,
          severity: isDeclared || isAllowed || isSample ? 'notice' : undefined,
          message: msg`${codeLabel} ${effect} via ${call}. ${advice}`,
        };
      }
    }
  },
};
