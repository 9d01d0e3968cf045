import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Span } from '../../core/source-file.js';

/**
 * The subset of a secretlint rule that is used here. Rules are called directly, because the engine profiles every call.
 */
interface SecretlintRule {
  readonly meta: { readonly id: string };
  create(context: object, options: object): { file(source: { content: string }): void };
}

/** The enabled rules. The others read the disk, let a file disable the scan, or miss some passwords in URLs. */
const SECRET_KIND_BY_RULE: Readonly<Record<string, string>> = {
  '1password': '1Password token',
  anthropic: 'Anthropic API key',
  aws: 'AWS credential',
  cloudflare: 'Cloudflare token',
  databricks: 'Databricks token',
  docker: 'Docker token',
  figma: 'Figma token',
  github: 'GitHub token',
  gitlab: 'GitLab token',
  grafana: 'Grafana token',
  groq: 'Groq API key',
  'hashicorp-vault': 'Vault token',
  huggingface: 'Hugging Face token',
  linear: 'Linear API key',
  notion: 'Notion token',
  npm: 'npm token',
  openai: 'OpenAI API key',
  privatekey: 'private key',
  sendgrid: 'SendGrid API key',
  shopify: 'Shopify token',
  slack: 'Slack credential',
  stripe: 'Stripe key',
  tailscale: 'Tailscale key',
  vercel: 'Vercel token',
};

/** Returns every match of a credential format in `content`, including placeholders. */
export function scanWithSecretlint(content: string): (Span & { readonly kind: string })[] {
  const matches: (Span & { kind: string })[] = [];
  for (const rule of rules as SecretlintRule[]) {
    const kind = SECRET_KIND_BY_RULE[rule.meta.id.replace('@secretlint/secretlint-rule-', '')];
    if (kind === undefined) continue;
    const report = ({ range: [start, end] }: { range: [number, number] }): number => matches.push({ kind, start, end });
    rule.create({ report, createTranslator: () => () => undefined }, { enableIDScanRule: true }).file({ content });
  }
  return matches;
}
