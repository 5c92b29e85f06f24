import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { schemaOf } from '../../../src-main/rules/engine/choices.ts';
import { play } from '../../../src-main/rules/engine/play.ts';
import { compileRuleFile } from '../../../src-main/rules/files/rule-file.ts';
import { STEP_WORDS } from '../../../src-main/rules/files/schema.ts';
import { oddsOf } from '../../../src-main/rules/odds/odds.ts';
import { playThrough, readNight } from '../../../src-main/rules/resolve.ts';
import { rulesOf, SYSTEMS } from '../../../src-main/rules/systems.ts';
import { readTrek, resolveTrek } from '../../../src-main/rules/trek.ts';
import { Refusal } from '../../../src-shared/refusal.ts';
import { statOf } from '../../../src-shared/stats.ts';
import { chanceFrom } from '../../support/chance.ts';
import { examplesInManual, GAMES, SHIPPED, totalFor } from '../../support/rule-files.ts';
import { generatedNight, generatedRules } from './generated.ts';

/** FUZZ_ROUNDS=5000 makes a long run of it. */
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 100);
const TEXTS = [...SHIPPED, ...examplesInManual()].map(({ text }) => text);

const WORDS = [
  ...STEP_WORDS,
  'constructor',
  '__proto__',
  'toString',
  'hp',
  'wood',
  'light',
  'level',
  'cold',
  'id',
];
const VALUES = [
  ...WORDS,
  0,
  -1,
  0.5,
  3,
  1e6,
  1e300,
  NaN,
  '',
  'yes',
  true,
  null,
  [],
  {},
  'd6',
  '0d0',
  '1/0',
  'hp*hp',
];
const SCRAPS = [
  ...':-,[]{}#&*!|>\'"%@?\t\n\r\0 “’',
  ': ',
  '- ',
  '&a ',
  '*a',
  '---\n',
  '<<: ',
  '\ud800',
  '1e999',
];

function scribbled(text, { between, pick }) {
  const [lines, at] = [text.split('\n'), between(0, text.length)];
  const line = between(0, lines.length - 1);
  return pick([
    () => text.slice(0, at) + pick(SCRAPS) + text.slice(at),
    () => text.slice(0, at) + text.slice(at + between(1, 12)),
    () => text.slice(0, at),
    () => lines.toSpliced(line, 1).join('\n'),
    () => lines.toSpliced(line, 0, pick(lines)).join('\n'),
    () => lines.with(line, pick([` ${lines[line]}`, lines[line].slice(2)])).join('\n'),
  ])();
}

const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, part]) => [
    { holder, key },
    ...(typeof part === 'object' && part !== null ? placesIn(part) : []),
  ]);

/** Still YAML, so that it gets past the parser. */
function rearranged(text, { pick, between }) {
  const { examples, ...data } = parse(text);
  for (let left = between(1, 2); left > 0; left--) {
    const [{ holder, key }, other] = [pick(placesIn(data)), pick(placesIn(data))];
    const put = (key, value) =>
      Array.isArray(holder) && !Object.hasOwn(holder, key)
        ? holder.push(structuredClone(value))
        : Object.defineProperty(holder, key, {
            value: structuredClone(value),
            enumerable: true,
            configurable: true,
            writable: true,
          });
    pick([
      () => put(key, pick(VALUES)),
      () => put(key, other.holder[other.key]),
      () => put(other.key, other.holder[other.key]),
      () => put(pick(WORDS), holder[key]),
      () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
    ])();
  }
  return stringify(data);
}

/** Null if it is refused, as it must then be with a line and a sentence. */
function loaded(text) {
  try {
    return compileRuleFile(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/^is empty$|^line [1-9]\d*: .+[.?]$/s);
    expect(error.message).not.toMatch(/undefined|\[object|Invalid/);
    return null;
  }
}

function planFor({ spec }, { party, wounds }, { pick, oneIn }) {
  const jobs = Object.keys(spec.jobs);
  const each = (value) => Object.fromEntries(party.filter(() => !oneIn(3)).map(({ id }) => [id, value()]));
  return {
    rest: oneIn(4) ? pick(['night', ...Object.keys(spec.rests)]) : 'night',
    jobs: jobs.length > 0 ? each(() => pick(jobs)) : {},
    hitDice: each(() => pick([0, 1, 3])),
    trackEncounters: oneIn(3),
    encounterChance: 5,
    ...(wounds.length === 0 && oneIn(3) && { moreEncounters: { 2: { damage: each(() => 3) } } }),
    ...(oneIn(10) && { ended: { hour: pick([0, 3]), recovery: oneIn(2) } }),
  };
}

/** The file in play: an extra or travel rules go on top of any system. */
function nightUnder(file, chance) {
  const night = generatedNight(chance);
  if (chance.oneIn(10)) night.stay = { kind: 'inn' };
  if (file.spec.kind === 'rest')
    return { ...night, system: file.id, rules: [file.text], plan: planFor(file, night, chance) };
  const host = chance.oneIn(4) ? loaded(generatedRules(chance)) : chance.pick(GAMES);
  const own = file.spec.kind === 'travel' ? { travel: file.id } : { extras: [file.id] };
  if (!host || chance.oneIn(2))
    return { ...night, system: chance.pick(SYSTEMS).id, ...own, rules: [file.text] };
  const plan = planFor(host, night, chance);
  return { ...night, system: host.id, ...own, rules: [host.text, file.text], plan };
}

const onlyFinite = (data) =>
  JSON.stringify(data, (key, value) => {
    const isBroken =
      typeof value === 'number'
        ? !Number.isFinite(value)
        : typeof value === 'string' && /NaN|Infinity|undefined/.test(value);
    if (isBroken) throw new Error(`${key} is ${value}`);
    return value;
  });

function checkPlay(json) {
  const night = readNight(json);
  const system = rulesOf(night);
  const { camp, record, report, resolution } = playThrough(night);
  onlyFinite([
    play(system, night).report,
    report,
    resolution.result,
    oddsOf(system, night, { workLimit: 2e5 }),
  ]);

  for (const member of camp.party) {
    const { changes } = resolution.outcomes.get(member.id);
    const after = { ...camp.wounded(member), ...changes };
    if (member.hp !== null) {
      expect(after.hp).toSatisfy((hp) => Number.isInteger(hp) && hp >= 0 && hp <= (member.maxHp ?? 99_999));
      expect(member.hp + totalFor({ ledger: record.lines }, member.id), 'the ledger').toBe(after.hp);
    }
    expect(after.hitDiceLeft).toSatisfy(
      (left) => Number.isInteger(left) && left >= 0 && left <= member.level,
    );
    const misfits = system.stats.filter(
      (stat) => !schemaOf(stat.control).safeParse(statOf(after, stat)).success,
    );
    expect(misfits.map((stat) => [stat.key, statOf(after, stat)])).toEqual([]);
  }
  for (const [key, value] of Object.entries(resolution.tracks)) {
    const { min, max } = system.partyTrack(key, camp);
    expect(Number(value)).toSatisfy((value) => value >= min && value <= max);
  }
}

/** Each day starts from what the last one stored. */
function checkTrek({ system, extras, travel, rules, party, stock, seed, weather, unfed }) {
  const [navigator, ...foragers] = party.map(({ id }) => id);
  const days = [{ weather, navigator, foragers }, { unfed, marchHours: 11, forced: true }, { resting: true }];
  const route = travel && [
    { miles: 5, road: true },
    { miles: 40, terrain: 'swamp' },
  ];
  if (party.length > 0)
    onlyFinite(resolveTrek(readTrek({ system, extras, travel, route, rules, party, stock, seed, days })));
}

/** Gives the share of the files that loaded. */
function fuzz(seed, rounds, make) {
  let played = 0;
  for (let round = 0; round < rounds; round++) {
    const chance = chanceFrom(`${seed}/${round}`);
    const text = make(chance);
    let night;
    try {
      const file = loaded(text);
      if (!file) continue;
      night = nightUnder(file, chance);
      checkPlay(night);
      if (night.travel || chance.oneIn(4)) checkTrek(night);
      played++;
    } catch (error) {
      if (/cannot be played with these rules/.test(error.message)) continue;
      const shown = JSON.stringify({ ...night, rules: undefined });
      throw new Error(`Round ${round}: ${error.message}\n${shown}\n${text}`, { cause: error });
    }
  }
  return played / rounds;
}

describe('a file is either refused by its line, or plays within bounds', { timeout: 600 * ROUNDS }, () => {
  test.each([
    ['with slips of the keyboard', scribbled],
    ['with its parts changed about', rearranged],
  ])('%s', (seed, mutate) => {
    const share = fuzz(seed, 3 * ROUNDS, (chance) => mutate(chance.pick(TEXTS), chance));
    expect(share).toBeGreaterThan(0.1);
    expect(share).toBeLessThan(0.8);
  });

  test.each(['rest', 'extra'])('a generated file of the kind %s', (kind) => {
    expect(fuzz(kind, ROUNDS, (chance) => generatedRules(chance, { kind }))).toBeGreaterThan(0.7);
  });
});
