import { parse } from 'yaml';
import { ABILITIES } from '../../../src-shared/vocabulary.ts';
import { checkLimit } from '../limits.ts';
import { isRecord } from '../muster.ts';
import { headingKey, usualField } from '../tables/headings.ts';
import type { Entry } from '../tables/read-row.ts';
import { damaged } from '../unknown-format.ts';
import { IN_PROPERTIES, labelled } from './labels.ts';

/** Splits off the front matter, leaving its lines empty so that the body's keep their numbers. */
export function splitFrontMatter(text: string): { yaml: string; body: string } | undefined {
  const opening = /^\s*--- *\n/.exec(text)?.[0];
  const length = opening ? text.slice(opening.length).search(/^(---|\.\.\.) *$/m) : -1;
  if (!opening || length < 0) return undefined;
  checkLimit('frontMatter', opening.length + length);
  const yaml = text.slice(0, opening.length + length);
  return { yaml, body: yaml.replace(/[^\n]/g, '') + text.slice(yaml.length + 3) };
}

export function propertiesIn(yaml: string): Entry[] {
  try {
    // Read as text throughout, so that "+2" keeps its sign.
    const parsed: unknown = parse(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
    return Object.entries(isRecord(parsed) ? parsed : {}).flatMap(([key, value]) => property(key, value));
  } catch (error) {
    throw damaged('has front matter that is not valid YAML', error);
  }
}

/** Also "hp: {value, max}" and "abilities: {str: {score}}". */
function property(key: string, value: unknown, depth = 0): Entry[] {
  const holdsStatistics = /^(stats|abilities|abilityscores|scores|attributes|skills)$/.test(headingKey(key));
  if (isRecord(value)) {
    return Object.entries(depth < 2 ? value : {}).flatMap(([inner, each]) => {
      const path = holdsStatistics ? inner : inner === 'value' ? key : `${key} ${inner}`;
      return property(path, each, depth + 1);
    });
  }
  if (holdsStatistics)
    return scoresInOrder(Array.isArray(value) ? value.map((each) => asText(each, '')) : []);
  return labelled(key, asText(value, usualField(headingKey(key)) === 'gear' ? '; ' : '/'), IN_PROPERTIES);
}

/** The stat block plugins list six numbers, Strength first. */
export function scoresInOrder(scores: string[]): Entry[] {
  if (scores.length !== ABILITIES.length || !scores.every((score) => /^\s*\d+\s*$/.test(score))) return [];
  return ABILITIES.flatMap((ability, index) => labelled(ability, scores[index] ?? ''));
}

/** An unquoted [[link]] arrives as a list within a list. */
function asText(value: unknown, between: string): string {
  const text = (each: unknown) => (typeof each === 'string' ? each : '');
  const link = (each: unknown) => (Array.isArray(each) ? `[[${text(each.flat(2)[0])}]]` : text(each));
  return Array.isArray(value) ? value.map(link).join(between) : text(value);
}
