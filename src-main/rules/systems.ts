import { statsOn } from '../../src-shared/member.ts';
import type { Night } from '../../src-shared/night.ts';
import { within } from '../../src-shared/refusal.ts';
import type { Stat } from '../../src-shared/rulebook.ts';
import { statOf } from '../../src-shared/stats.ts';
import { refuseAt, validate, type Path } from '../../src-shared/validate.ts';
import { boonsAndBanes } from './boons-and-banes/index.ts';
import { TRAVEL_STATS } from './camp/stats.ts';
import { underARoof } from './camp/stays.ts';
import { campfireRest } from './campfire-rest/index.ts';
import { campingScore } from './camping-score/index.ts';
import { whyUnfit } from './engine/choices.ts';
import { remembering } from './engine/plain-data.ts';
import { statsSchema } from './engine/stats-schema.ts';
import type { System } from './engine/system.ts';
import { KIND_NAMES } from './files/declared.ts';
import { systemFrom } from './files/file-system.ts';
import { refuseLine } from './files/read-yaml.ts';
import { readRuleFile, type RuleFile } from './files/rule-file.ts';
import type { RuleSpec } from './files/schema.ts';
import { withExtrasOn } from './files/with-extras.ts';
import { restAndRecovery } from './rest-and-recovery/index.ts';

/** The systems that are code. All others are rule files. */
export const SYSTEMS: System[] = [boonsAndBanes, campingScore, campfireRest, restAndRecovery];

/** What names a set of rules: a night does, and so do a day's choices. */
export type RuleSet = Pick<Night, 'system' | 'extras' | 'travel' | 'rules'>;

export const idsIn = ({ system, extras, travel }: Omit<RuleSet, 'rules'>) => [
  system,
  ...extras,
  ...(travel ? [travel] : []),
];

export const filesIn = ({ rules }: Pick<Night, 'rules'>): RuleFile[] =>
  rules.map((text, place) => within(`rules[${place}]`, () => readRuleFile(text)));

/** A file cannot take the place of one that is code, whose house rules and plans would not fit it. */
export function checkId({ id, lineOf }: RuleFile) {
  const coded = SYSTEMS.find((system) => system.id === id);
  if (coded)
    throw refuseLine(lineOf(['name']), `${coded.name} comes with Emberwatch. Give these rules another name.`);
}

function fileFor(id: string, kind: RuleSpec['kind'], files: RuleFile[], path: Path): RuleFile {
  const file = files.findLast((file) => file.id === id);
  if (file?.spec.kind === kind) return file;
  if (file) {
    const cause = `${file.spec.name} is ${KIND_NAMES[file.spec.kind]}, and not ${KIND_NAMES[kind]}`;
    throw refuseAt(path, cause, `${cause}.`);
  }
  const known = [...(kind === 'rest' ? SYSTEMS : []), ...files.filter(({ spec }) => spec.kind === kind)].map(
    ({ id }) => id,
  );
  throw refuseAt(
    path,
    `${known.length > 0 ? `must be one of ${known.join(', ')}, not` : 'no rule file is given for'} ${JSON.stringify(id.slice(0, 40))}`,
    'This campaign does not have those rules.',
  );
}

export const systemFor = (id: string, files: RuleFile[] = []): System =>
  SYSTEMS.find((system) => system.id === id) ?? systemFrom(fileFor(id, 'rest', files, ['system']));

/** Every stat that a member can carry, those of the rules in play first. A member keeps them all through a change of rules. */
export const statsUnder = (set: RuleSet): Stat[] => loaded(set).stats;

function allStats(inPlay: System, files: RuleFile[]): Stat[] {
  const all = [inPlay, ...SYSTEMS, ...files.map(({ declared }) => declared)].flatMap(({ stats }) => stats);
  return all.filter(
    ({ key, group }, place) => all.findIndex((it) => it.key === key && it.group === group) === place,
  );
}

/** Refuses the first of these sheets that has a stat which no rules declare, or a value that one cannot hold. */
export function checkStats(
  sheets: readonly object[],
  set: RuleSet,
  pathOf: (index: number) => Path = () => [],
) {
  const stats = [
    ...SYSTEMS,
    { stats: TRAVEL_STATS },
    ...filesIn(set).map(({ declared }) => declared),
  ].flatMap(({ stats }) => stats);
  const schema = statsSchema(stats);
  for (const [index, sheet] of sheets.entries()) {
    validate(schema, statsOn(sheet), pathOf(index), ({ path }) => {
      const stat = stats.find(({ group, key }) => (group ? [group, key] : [key]).join() === path.join());
      return stat
        ? `“${stat.label}” ${whyUnfit(stat.control, statOf(sheet, stat))}.`
        : 'That sheet holds something that the campaign’s rules do not know.';
    });
  }
}

const extrasIn = ({ extras }: RuleSet, files: RuleFile[]) =>
  [...new Set(extras)].map((id, place) => fileFor(id, 'extra', files, ['extras', place]));

/** A game's id stands for its travel rules too. */
export const travelIdsFor = (id: string) => [id, `${id}-travel`];

function travelIn({ travel }: RuleSet, files: RuleFile[]): RuleFile | undefined {
  if (!travel) return undefined;
  const id = travelIdsFor(travel).find((id) => files.some((it) => it.id === id && it.spec.kind === 'travel'));
  return fileFor(id ?? travel, 'travel', files, ['travel']);
}

const load = remembering((system: string, extras: string[], travel: RuleSet['travel'], rules: string[]) => {
  const [set, files] = [{ system, extras, travel, rules }, filesIn({ rules })];
  const inPlay = withExtrasOn(systemFor(system, files), extrasIn(set, files), travelIn(set, files));
  return { system: inPlay, stats: allStats(inPlay, files) };
});

const loaded = ({ system, extras, travel, rules }: RuleSet) => load(system, extras, travel, rules);

/** The system with its extras and its travel rules. */
export const rulesInPlay = (set: RuleSet): System => loaded(set).system;

/** The rules that a night is played by. */
export function rulesOf(night: Night): System {
  if (!night.stay) return rulesInPlay(night);
  const files = filesIn(night);
  return withExtrasOn(
    underARoof(systemFor(night.system, files), night.stay, statsUnder(night)),
    extrasIn(night, files),
    travelIn(night, files),
  );
}
