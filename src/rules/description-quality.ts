import { SPECIFICATION_URL } from '../clients/documentation-urls.js';
import { type Message, msg } from '../core/message.js';
import { joinPatterns } from '../core/patterns.js';
import { getFieldText } from '../parsers/frontmatter/frontmatter.js';
import { isManualOnly } from '../project/invocation-policy.js';
import type { ReportDescriptor, Rule } from './rule.js';
import { createExampleSkill } from './shared/example.js';
import { getFieldLocation } from './shared/fields.js';

interface LanguageHeuristics {
  readonly matches: (text: string) => boolean;
  readonly isVague: (text: string) => boolean;
  readonly firstPerson: RegExp;
  readonly triggerPhrase: RegExp;
}

const MAX_ANALYZED_LENGTH = 2000;

const countMatches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const ENGLISH_WORD =
  /\b(?:the|and|with|for|from|into|this|that|your|to|of|using|use|when|can|are|helps?|does|tools?|helper|skill|stuff|things)\b/gi;
const NON_ENGLISH_WORD =
  /[^\p{ASCII}\P{L}]|\b(?:de|la|le|les|des|el|los|que|para|con|und|der|die|das|mit|het|een|van|di|untuk|dan)\b/giu;
const FILLER_WORD =
  /\b(?:an?|the|this|it|is|and|with|for|to|of|in|use|when|needed|helps?|helpful|helper|useful|does|do|handles?|process(?:es)?|various|general|simple|stuff|things?|tasks?|tools?|skill|utility|utilities|assistant|data|files?|documents?)\b/gi;

const LANGUAGES: readonly LanguageHeuristics[] = [
  {
    matches: (text) =>
      countMatches(text, /\p{Script=Han}/gu) * 4 > countMatches(text, /[a-z]/gi) &&
      !/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u.test(text),
    isVague: (text) =>
      text.replace(/一个|帮助|处理|各种|有用|工具|技能|助手|事情|任务|数据|文件|文档|的|[^\p{L}]/gu, '').length < 3,
    firstPerson: /^我(?:可以|能|会|将|是|来|帮)/,
    triggerPhrase: /[当當时時]|适[用合]|適[用合]|用[于於]|触发|觸發|如果|需要|场景|場景|\bwhen\b/i,
  },
  {
    matches: (text) => countMatches(text, ENGLISH_WORD) > countMatches(text, NON_ENGLISH_WORD),
    isVague: (text) => countMatches(text.replace(FILLER_WORD, ''), /\p{L}+/gu) < 2,
    firstPerson: /(?:^|[.!] )(?:I|We)(?:['’](?:ll|m|re)| can| will| am| help)\b/,
    triggerPhrase: joinPatterns(
      [
        /\b(?:when(?:ever)?|if|before|after|during|while)\b/,
        /\b(?:trigger\w*|invoked?|activates?|asks?|asked|requests?|mentions?|keywords)\b/,
        /\buse[ds]?(?: (?:this|it|only|skill))* (?:for|to|on|in|as|at|with)\b|\buse this\b/,
        /\b(?:(?:useful|ideal|best|perfect|designed|suitable|good) for|applies to)\b|(?:^|\. )For /,
      ],
      'i',
    ),
  },
];

export const descriptionQuality: Rule = {
  meta: {
    id: 'description-quality',
    severity: 'notice',
    docs: {
      summary: 'The description is vague, is in the first person, or does not say when to use the skill.',
      details:
        'An agent selects a skill by its description alone, so the description must state what the skill does and when to use it. Only English and Chinese descriptions are checked. Manual-only skills, which set `disable-model-invocation: true`, are exempt.',
      source: SPECIFICATION_URL,
      failing: createExampleSkill({ description: 'Pads the short rows of CSV files.' }),
      passing: createExampleSkill({ description: 'Pads the short rows of CSV files. Use when rows are ragged.' }),
    },
  },
  *checkSkill({ skill }) {
    // No client displays more than this, and `description-format` reports a longer description.
    const description = skill.description?.slice(0, MAX_ANALYZED_LENGTH) ?? '';
    const language = LANGUAGES.find(({ matches }) => matches(description));
    if (!language || isManualOnly(skill)) return;
    const createDescriptor = (subject: string, message: Message): ReportDescriptor => ({
      ...getFieldLocation(skill, 'description'),
      subject,
      groupKey: subject,
      message,
    });
    if (language.isVague(description)) {
      yield createDescriptor(
        'vague',
        msg`The description is too vague for an agent to select the skill. State its input, what it does and when to use it.`,
      );
    } else if (language.firstPerson.test(description)) {
      yield createDescriptor(
        'first-person',
        msg`The description is in the first person, so in the system prompt it appears to describe the agent. Rewrite it in the third person.`,
      );
    } else if (
      !language.triggerPhrase.test(description) &&
      getFieldText(skill.fields.get('when_to_use')) === undefined
    ) {
      yield createDescriptor(
        'no-trigger',
        msg`The description does not say when to use the skill, so an agent may not select it. Add a sentence such as "Use when …".`,
      );
    }
  },
};
