import { newSeed } from '../campaign/ids.ts';
import { summaryAsLines } from '../print/plain-text.ts';
import { resolveNight } from '../rules/resolve.ts';
import { forEachNight } from './night-files.ts';
import { say, sayJson } from './terminal.ts';

export const night = (files: string[], json = false) =>
  forEachNight(files, (night) => {
    const { summary, result } = resolveNight({ ...night, seed: night.seed ?? newSeed() });
    if (json) sayJson(result);
    else say(summaryAsLines(summary));
  });
