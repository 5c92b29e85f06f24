import type { TrialTerms } from '../../../src-shared/contract/workshop.ts';
import { completeMember, type Member } from '../../../src-shared/member.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { weatherText } from '../../../src-shared/text.ts';
import { daySchema, trekSchema } from '../../../src-shared/trek.ts';
import type { Edit } from '../../../src-shared/workshop.ts';
import { isSame } from '../../rules/day/changes.ts';
import type { PlayedDay } from '../../rules/day/played-day.ts';
import { RULE_LIMITS } from '../../rules/files/limits.ts';
import type { RuleFile } from '../../rules/files/rule-file.ts';
import { readTrek, resolveTrek } from '../../rules/trek.ts';
import { keyFor } from '../rename.ts';
import { unused } from '../sentences/writer.ts';
import { playTrial, rulesTried, trekFor } from './setting.ts';

/** A trial night, written as a worked example: all its dice, and no more else than it needs. */

type Fields = Record<string, unknown>;

const unusual = (fields: object, usual: object): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter(([key, it]) => it !== undefined && !isSame(it, (usual as Fields)[key])),
  );

const only = (fields: unknown, keys: string[]) =>
  Object.fromEntries(
    Object.entries(fields as Fields).filter(([key, it]) => keys.includes(key) && it !== null),
  );

function sheetOf({ sourceId, ...member }: Member): Fields {
  const { id, ...usual } = completeMember(member.id, { kind: member.kind });
  const abilities = unusual(member.abilities, usual.abilities);
  return unusual(
    { ...member, abilities },
    { ...usual, kind: 'adventurer', abilities: {}, hitDiceLeft: member.level },
  );
}

/** A campaign's ids mean nothing to a reader. */
function withPlainIds<T>(trek: T, party: Member[]): T {
  const taken = party.map(({ id }) => id);
  let json = JSON.stringify(trek);
  for (const { id, name } of party.filter(({ id }) => /^m[\da-f]{10}$/.test(id))) {
    const plain = unused(keyFor(name) || 'member', [...taken, 'constructor']);
    taken.push(plain);
    json = json.replaceAll(id, plain);
  }
  return JSON.parse(json) as T;
}

export function exampleOf(today: PlayedDay, file: RuleFile, terms: TrialTerms): Edit {
  const { examples, kind } = file.spec;
  if (examples.length >= RULE_LIMITS.examples)
    throw new Refusal(
      'bad-input',
      `A file holds at most ${RULE_LIMITS.examples} examples. Remove one first.`,
    );
  const tried = trekFor(today, rulesTried(today, file, true), terms);
  const { rules, party, days, ...outset } = tried;
  const { rest, march, night } = playTrial(tried);
  const rolled = Object.entries(rest.record.dice).filter(([key]) =>
    [rest, march?.played].some((stage) =>
      [...(stage?.record.asks.values() ?? [])].some(({ ask }) => ask.dice.some((it) => it.key === key)),
    ),
  );
  const dice = Object.fromEntries(rolled.map(([key, { faces }]) => [key, faces]));
  // The file plays its examples by itself, whatever it is later called.
  const own = { rest: { system: file.id }, extra: { extras: [file.id] }, travel: { travel: file.id } }[kind];
  const trek = withPlainIds(
    {
      ...unusual(outset, { ...trekSchema.parse({ system: '', party: [] }), ...own }),
      party: party.map(sheetOf),
      days: [unusual({ ...days[0], seed: undefined, dice }, daySchema.parse({}))],
    },
    party,
  );

  const [day = {}] = resolveTrek(readTrek({ ...own, ...trek, rules })).result.days;
  const tracks = [...file.declared.tracks.keys()];
  const expected = unusual(
    {
      ...only(day, kind === 'travel' ? ['miles', 'lost', 'tracks'] : ['values', 'tracks']),
      members: (day.members as Fields[]).map((member) => only(member, ['hp', ...tracks, 'dead'])),
    },
    { values: {} },
  );
  const name = `${kind === 'travel' ? 'Day' : 'Night'} ${examples.length + 1}: ${weatherText(night.weather).toLowerCase()}`;
  return {
    op: 'set',
    path: ['examples', examples.length],
    value: { name, trek, expected: { days: [expected] } },
    prose: true,
  };
}
