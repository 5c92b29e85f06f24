import type { Night } from '../../src-shared/night.ts';
import { Refusal, within } from '../../src-shared/refusal.ts';
import { parseJson } from '../campaign/json-file.ts';
import { decodeText } from '../roster/text.ts';
import { readNight } from '../rules/resolve.ts';
import { readBytes } from './files.ts';

function textsIn(path: string, text: string): { place: string; text: string }[] {
  if (!text.trim()) throw new Refusal('bad-file', `${path}: is empty`);
  if (!/\.(jsonl|ndjson)$/i.test(path)) return [{ place: path, text }];
  return text
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ place: `${path}: line ${index + 1}`, text }))
    .filter(({ text }) => text.trim());
}

/** A test case wraps its night as `{night, expected}`. */
const unwrapped = (json: unknown) => (json instanceof Object && 'night' in json ? json.night : json);

/** Hands over each night in turn. A refusal, from reading it or from `use`, names its file and line. */
export async function forEachNight(paths: readonly string[], use: (night: Night) => void) {
  for (const path of paths) {
    for (const { place, text } of textsIn(path, decodeText(await readBytes(path)))) {
      within(place, () => use(readNight(unwrapped(parseJson(text)))));
    }
  }
}
