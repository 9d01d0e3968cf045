// Classifies the syntax around a path, using remark and the shell grammar.
import { groupBy } from '../../core/collections.js';
import { isMarkdown } from '../../core/paths.js';
import { SourceFile, type Span } from '../../core/source-file.js';
import { MarkdownDocument } from '../../parsers/markdown/document.js';
import { extractFenceCommands, findNestedFences } from '../../parsers/markdown/fences.js';
import type { WordUsage } from '../../parsers/scripts/commands/word-usage.js';
import { SHELL_FENCE_LANGUAGES } from '../../parsers/scripts/language-registry.js';
import type { SkillAnalysis } from '../skill-analysis.js';
import type { MarkdownReference } from './markdown-references.js';

export interface ReferenceSyntax {
  /**
   * `prose` includes a path alone in a code span. `hook` is any command that a client runs automatically. `quoted` is
   * an HTML comment, or link syntax or code in a code span. `sample` is a code block that contains no commands.
   * `caption` is the name of the file that a code block shows.
   */
  readonly syntaxContext: 'link' | 'prose' | 'command' | 'hook' | 'comment' | 'label' | 'quoted' | 'sample' | 'caption';
  /** Set if `syntaxContext` is `command` or `hook`. */
  readonly use?: WordUsage['use'];
  readonly isAfterCd?: boolean;
  readonly isInQuotedText?: boolean;
}

/** Commands to parse with the shell grammar. `start` is the offset of `text` in the file. */
interface ShellSnippet {
  readonly syntaxContext: 'command' | 'hook' | 'span';
  readonly start: number;
  readonly text: string;
}

const COMMENT_PREFIX = /(?:^|\s)(?:#|\/\/|--|\/?\*|<!--) /;

export async function analyzeReferenceSyntax(
  context: SkillAnalysis,
  references: readonly MarkdownReference[],
): Promise<Map<MarkdownReference, ReferenceSyntax>> {
  const syntaxByReference = new Map<MarkdownReference, ReferenceSyntax>();
  const shellReferences: { reference: MarkdownReference; snippet: ShellSnippet }[] = [];
  for (const reference of references) {
    const result = classifyMarkdownContext(context, reference);
    if ('text' in result) shellReferences.push({ reference, snippet: result });
    else syntaxByReference.set(reference, result);
  }
  const groups = groupBy(shellReferences, ({ reference, snippet }) => `${snippet.start} ${reference.source.path}`);
  await Promise.all(
    Array.from(groups.values(), async (group) => {
      const [{ snippet }] = group;
      const usages = await context.workerApi.classifyShellWords(
        snippet.text,
        group.map(({ reference }) => reference.end - 1 - snippet.start),
      );
      for (const [index, { reference }] of group.entries())
        syntaxByReference.set(reference, classifyShellWord(snippet.syntaxContext, reference, usages[index]));
    }),
  );
  return syntaxByReference;
}

function classifyShellWord(
  snippetContext: ShellSnippet['syntaxContext'],
  { specifier, source, end }: MarkdownReference,
  { use = 'unparsed', ...usage }: Partial<WordUsage> = {},
): ReferenceSyntax {
  if (use === 'comment') return { syntaxContext: 'comment' };
  // A location such as `tidy.py:12`, or a code span such as `guide.md § Rows`, parses as a command but is not one.
  const hasLineNumber = /^:\d/.test(source.text.slice(end, end + 2));
  if (use === 'run' && (isMarkdown(specifier) || hasLineNumber))
    return { syntaxContext: snippetContext === 'span' ? 'prose' : 'sample' };
  if (use === 'unparsed') return { syntaxContext: snippetContext === 'span' ? 'quoted' : 'sample' };
  return { syntaxContext: snippetContext === 'span' ? 'command' : snippetContext, use, ...usage };
}

function classifyMarkdownContext(context: SkillAnalysis, reference: MarkdownReference): ReferenceSyntax | ShellSnippet {
  const { form, document, source, start, specifier } = reference;
  if (source.getDerived(findNestedFences).some((example) => example.start < start && start < example.end))
    return { syntaxContext: 'sample' };
  const hook =
    document === context.skillDocument &&
    context.getAutoCommands().find((command) => command.start <= start && start < command.end);
  if (form === 'link') return { syntaxContext: 'link' };
  const createSnippet = (
    syntaxContext: ShellSnippet['syntaxContext'],
    span: Span,
    extractCommands = extractFenceCommands,
  ): ShellSnippet => ({
    syntaxContext,
    start: span.start,
    text: extractCommands(source.slice(span)),
  });
  const block = document.findElement('codeBlock', start);
  // An auto-run command inside an example is reported by `inline-shell` instead.
  if (hook && (block?.start ?? hook.start) === hook.start) return createSnippet('hook', hook, stripCommandDelimiters);
  if (isCaption(reference)) return { syntaxContext: 'caption' };
  if (block && SHELL_FENCE_LANGUAGES.has(block.language)) return createSnippet('command', block);
  if (block)
    return {
      syntaxContext:
        COMMENT_PREFIX.test(source.getLinePrefix(start)) && !/^(?:markdown|md)$/.test(block.language)
          ? 'comment'
          : 'sample',
    };
  const html = document.findElement('html', start);
  if (document.findElement('link', start)) return { syntaxContext: 'label' };
  if (html && source.text.startsWith('<!--', html.start)) return { syntaxContext: 'quoted' };
  const codeSpan = document.findElement('codeSpan', start);
  const code = codeSpan && source.slice(codeSpan).replaceAll('`', ' ');
  if (!codeSpan || code === undefined || code.trim().replace(/^@|[#:].*/g, '') === specifier)
    return { syntaxContext: 'prose' };
  return hasLinkAtOffset(code, start - codeSpan.start)
    ? { syntaxContext: 'quoted' }
    : createSnippet('span', codeSpan, () => code);
}

/**
 * Returns true if the path is alone or follows a label, on the line above a fence or in a comment on its first line.
 */
function isCaption({ document, source, start, end }: MarkdownReference): boolean {
  const line = source.getEnclosingLineSpan(start);
  const before = source.getLinePrefix(start);
  const after = source.text.slice(end, Math.min(line.end, end + 200));
  if (/[\p{L}\d]/u.test(before.replace(/^[^:：`]*[:：]/, '') + after)) return false;
  const block = document.findElement('codeBlock', start);
  if (block) return COMMENT_PREFIX.test(before) && source.getEnclosingLineSpan(block.start).end + 1 === line.start;
  return !/^\s*(?:[-*+]|\d+[.)]) /.test(before) && /^\s*(?:```|~~~)/.test(source.text.slice(line.end, line.end + 20));
}

/** Replaces a hook's YAML quotes, or the delimiters of an auto-run command, with spaces. */
const stripCommandDelimiters = (text: string): string =>
  text
    .replace(/^(?:```!|!`|[|>]-?)|`+$/g, (delimiters) => ' '.repeat(delimiters.length))
    .replace(/^(["'])([^]*)\1$/, ' $2 ')
    .replaceAll('\\"', ' "');

/** Returns true if `code`, parsed as Markdown, has a link or a URL attribute at `offset`. */
function hasLinkAtOffset(code: string, offset: number): boolean {
  if (!/[[<]/.test(code)) return false;
  const document = new MarkdownDocument(new SourceFile('', code), 0);
  return (
    document.findElement('link', offset) !== undefined ||
    document.getLinkDestinations([offset]).some(({ start, end }) => start <= offset && offset < end)
  );
}
