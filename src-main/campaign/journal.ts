import type { JOURNAL } from '../../src-shared/contract/journal.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import { summaryAsHtml } from '../print/html.ts';
import { summaryAsMarkdown } from '../print/markdown.ts';
import { gistOf, titleOf } from '../print/wording.ts';
import type { Db } from '../store/database.ts';
import { readRest, restsBefore } from '../store/rests.ts';
import { playTonight } from './draft.ts';
import { fileNameFor } from './file-names.ts';
import type { Handlers } from './handlers.ts';
import { asJsonFile } from './json-file.ts';

const PAGE = 50;

function restOrTonight(db: Db, id: number | null) {
  if (id === null) {
    const { camp, report } = playTonight(db);
    return { night: camp.night, summary: report.summary };
  }
  const rest = readRest(db, id);
  if (!rest) throw new Refusal('not-found', 'That night is no longer in the journal.');
  return rest;
}

export const journal: Handlers<typeof JOURNAL> = {
  'journal/list'({ db }, { before }) {
    const rests = restsBefore(db, before, PAGE + 1);
    const entries = rests
      .slice(0, PAGE)
      .map(({ id, summary }) => ({ id, title: titleOf(summary), gist: gistOf(summary) }));
    return { entries, more: rests.length > PAGE };
  },

  'journal/page': ({ db, preferences }, { rest }) =>
    summaryAsHtml(restOrTonight(db, rest).summary, preferences.paper),

  async 'journal/output'({ db, host, preferences: { paper } }, { rest, as }) {
    const { night, summary } = restOrTonight(db, rest);
    const named = (ending: string) => fileNameFor(summary.campaign, ` day ${summary.day}${ending}`);
    switch (as) {
      case 'printer':
        return host.print(await summaryAsHtml(summary, paper), paper);
      case 'pdf':
        return host.savePdf(named('.pdf'), await summaryAsHtml(summary, paper), paper);
      case 'markdown':
        return host.copy(summaryAsMarkdown(summary));
      case 'night-file':
        return host.save(named('.json'), asJsonFile(night));
    }
  },
};
