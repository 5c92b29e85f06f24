import { z } from 'zod';
import type { Errand } from '../errand.ts';
import { ask } from './procedure.ts';

export interface JournalEntry {
  id: number;
  title: string;
  gist: string;
}

/** Null is tonight, so far. */
const rest = z.int().nullable();

export const JOURNAL = {
  'journal/list': ask({ before: z.int().nullable() }).gives<{ entries: JournalEntry[]; more: boolean }>(),
  'journal/page': ask({ rest }).gives<string>(),
  'journal/output': ask({ rest, as: z.enum(['printer', 'pdf', 'markdown', 'night-file']) }).gives<Errand>(),
};
