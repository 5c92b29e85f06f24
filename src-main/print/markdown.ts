import type { Summary } from '../../src-shared/summary.ts';
import { accountsOf, factsOf, sharedLinesOf, subtitleOf, titleOf, watchesOf, type Fact } from './wording.ts';

/** Keeps a user's words from becoming markup, or from ending a table's cell or row. */
const asText = (text: string) => text.replace(/[\\`*_~[\]<>|&#$]/g, '\\$&').replace(/\s+/g, ' ');

const list = (facts: Fact[]) =>
  facts.map(({ label, text }) => `- **${asText(label)}:** ${asText(text)}`).join('\n');
const row = (cells: string[]) => `| ${cells.map(asText).join(' | ')} |`;

export function summaryAsMarkdown(summary: Summary): string {
  const { log, warnings, tallyTitle } = summary;
  const shared = sharedLinesOf(summary);
  const titles = ['Member', 'In camp', 'Before', tallyTitle, 'After', 'Why'];
  const accounts = accountsOf(summary).map((it) => [it.name, it.job, it.before, it.tally, it.after, it.why]);
  const blocks = [
    `# ${asText(titleOf(summary))}`,
    `*${asText(subtitleOf(summary))}*`,
    list([...factsOf(summary), ...watchesOf(summary)]),
    ...(log.length > 0 ? ['## Around camp', list(log)] : []),
    '## The party',
    ...(shared.length > 0 ? [`**Shared.** ${asText(shared.join('. '))}.`] : []),
    [titles, titles.map(() => '---'), ...accounts].map(row).join('\n'),
    ...(warnings.length > 0 ? [`**Note.** ${asText(warnings.join(' '))}`] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}
