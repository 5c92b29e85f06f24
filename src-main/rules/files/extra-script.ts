import { LIMITS } from '../../../src-shared/limits.ts';
import type { Member } from '../../../src-shared/member.ts';
import { statOf } from '../../../src-shared/stats.ts';
import type { Mark } from '../../../src-shared/summary.ts';
import { finalHitDice } from '../camp/dawn.ts';
import { heal } from '../camp/healing.ts';
import type { Camp } from '../engine/camp.ts';
import { clamp } from '../engine/dice.ts';
import { NO_HELP, type CheckHelp, type CommonFacts } from '../engine/extras.ts';
import { bad } from '../engine/marks.ts';
import { part, perMember, type Step } from '../engine/step.ts';
import type { Outcome, Prospect, Script, System } from '../engine/system.ts';
import { DUE, GAINED, HIT_DICE, hitPointsOf, HP, LOST, unusedLine } from './body.ts';
import { derive, fixed, isFixed, plus, stepOf, valueOr, ZERO } from './cells.ts';
import { HEALED } from './facts.ts';
import { memberChoices, offerChoices } from './file-choices.ts';
import { usesHitDice } from './file-script.ts';
import { emptyRun } from './file-system.ts';
import type { RuleFile } from './rule-file.ts';
import { eachMember, memberIn, type Run, variable, type Scope, type Variable } from './run.ts';
import { isBorrowed, storedValue, termsIn, unitOf, type Track } from './tracks.ts';
import {
  changesFor,
  distinct,
  partyTracks,
  resultFor,
  resultsOf,
  reviewMarks,
  titled,
  wakeFrom,
} from './waking.ts';
import { weatherEffectsOf } from './weather-effects.ts';

/** One extra at work on one rest, on top of the script of the rules beneath it. */

/** Moves what the extra did to its own copy of a figure onto the figure that the rest left. */
function rebase(
  scope: Scope,
  held: Variable<number>,
  after: Step<number>,
  bounds: { min: number; max: number },
  unit: string | undefined,
) {
  const { run } = scope;
  const change = derive([run.get(held, scope), held.start(scope)], (now, atDusk) => now - atDusk);
  if (isFixed(change) && change.value === 0) return void run.set(held, scope, after);
  const moved = run.set(
    held,
    scope,
    derive([after, change], (after, change) =>
      clamp(after + change, Math.min(bounds.min, after), Math.max(bounds.max, after)),
    ),
  );
  run.tell([after, change, moved], (gm, after, change, moved) => {
    const amount = moved - after - change;
    if (amount !== 0 && unit)
      gm.line({ who: memberIn(scope), why: `Held to ${moved}`, rule: scope.rule, amount, unit });
  });
}

/** Healing that there was no room for. */
function sayUnused(scope: Scope) {
  const { run } = scope;
  const who = memberIn(scope);
  run.tell(
    [run.get(DUE, scope), run.get(GAINED, scope)],
    (gm, due, gained) => due > gained && gm.line(unusedLine(who, due - gained)),
  );
}

/** What the evening's harm and healing came to, on top of the rest. */
const LANDED = variable(true, 0);

export class ExtraRun {
  readonly #file: RuleFile;
  readonly #run: Run;
  #begun = false;
  #plays = false;

  constructor(file: RuleFile, camp: Camp, host: System) {
    this.#file = file;
    this.#run = emptyRun(file, camp, host);
  }

  helpFor(member: Member, check: string): CheckHelp {
    const scope = this.#run.atDusk({ ...this.#run.scope, member, check });
    return valueOr(this.#file.declared.help(scope), NO_HELP);
  }

  /** Its steps are the night's, and an hour's rest or a week's passes them by. */
  begin(facts: CommonFacts) {
    const run = this.#run;
    if (this.#begun) return;
    [this.#begun, this.#plays, run.night] = [true, facts.isNight, () => facts];
    if (!facts.isNight) return;
    offerChoices(this.#file.declared, run);
    for (const { take } of this.#file.night.steps) take(run.scope);
  }

  read<T>(variable: Variable<T>, member: Member): Step<T> {
    return this.#run.get(variable, { ...this.#run.scope, member });
  }

  /** Adds its sections and its effects to the script. */
  over(host: Script): Script {
    const [run, { declared, dawn, night }] = [this.#run, this.#file];
    if (!this.#plays) return host;
    const evening = run.sections.splice(0);
    run.insert({ title: '', steps: [] });
    run.heading(`${this.#file.spec.name}, at dawn`);
    const befores = new Map(
      eachMember(run.scope).map((scope) => [memberIn(scope), this.#landOn(host, scope)]),
    );
    this.#landOnParty(host);
    for (const { take } of dawn.steps) take(run.scope);
    const woken = perMember((member) => this.#wake(host, member, befores.get(member)));
    for (const member of run.camp.party) run.show(woken(member).outcome);
    reviewMarks(run, (member) => woken(member).marks);
    const tracks = partyTracks(declared, run);

    // Its evening follows the night's encounters, which it may ask about.
    const after = host.sections.findLastIndex(({ title }) => title === 'The night') + 1;
    const { columns, details } = memberChoices(declared, run, host.columns.length);
    return {
      ...host,
      sections: titled([
        ...host.sections.slice(0, after),
        ...evening,
        ...host.sections.slice(after),
        ...run.sections.slice(1),
      ]),
      weatherEffects: [
        ...host.weatherEffects,
        ...weatherEffectsOf(this.#file.spec.name, [...night.weathered, ...dawn.weathered]),
      ],
      columns: [...host.columns, ...columns],
      details: (member) => [...(host.details?.(member) ?? []), ...details(member)],
      outcome: (member) => woken(member).outcome,
      odds: { ...host.odds, prospect: (member) => woken(member).prospect },
      tracks: stepOf([host.tracks ?? fixed({}), tracks], (_, theirs, own) => ({ ...theirs, ...own })),
      result: stepOf([host.result, resultsOf(night, run)], (_, result, own) => ({
        ...result,
        values: { ...(result.values as object), ...own },
      })),
    };
  }

  #landOnParty({ tracks = fixed({}) }: Script) {
    const { scope } = this.#run;
    for (const [key, track] of this.#file.declared.tracks) {
      if (track.value.own || !isBorrowed(track, scope)) continue;
      const rested = part(tracks, (all) => Number(all[key] ?? storedValue(track, scope)));
      rebase(scope, track.value, rested, termsIn(track, scope), undefined);
    }
  }

  /** Puts the evening's effects on top of the rest's. Returns each track as the rest had left it. */
  #landOn(host: Script, scope: Scope): Map<Track, Step<number>> {
    const { run } = scope;
    const member = memberIn(scope);
    const outcome = host.outcome(member);
    const sheet = part(outcome, ({ changes }) => ({ ...run.camp.wounded(member), ...changes }) as Member);
    run.set(
      HEALED,
      scope,
      part(host.odds?.prospect?.(member) ?? outcome, ({ healed }) => healed),
    );

    const rested = part(sheet, hitPointsOf);
    if (member.hp !== null) {
      sayUnused(scope);
      rebase(scope, HP, rested, { min: 0, max: member.maxHp ?? LIMITS.hitPoints }, 'HP');
      const landed = run.get(HP, scope);
      run.set(
        LANDED,
        scope,
        landed === rested ? ZERO : derive([landed, rested], (now, rested) => now - rested),
      );
      for (const count of [DUE, GAINED, LOST]) run.set(count, scope, ZERO);
    }
    rebase(
      scope,
      HIT_DICE,
      part(sheet, ({ hitDiceLeft }) => hitDiceLeft),
      { min: 0, max: member.level },
      'HD',
    );

    const befores = new Map<Track, Step<number>>();
    for (const track of [...this.#file.declared.tracks.values()].filter(({ value }) => value.own)) {
      const before = isBorrowed(track, scope)
        ? part(sheet, (sheet) => Number(statOf(sheet, track.stat)) || 0)
        : fixed(storedValue(track, scope));
      if (isBorrowed(track, scope))
        rebase(
          scope,
          track.value,
          before,
          termsIn(track, scope),
          track.isCondition ? undefined : unitOf(track),
        );
      befores.set(track, before);
    }
    return befores;
  }

  #wake(host: Script, member: Member, befores: Map<Track, Step<number>> | undefined) {
    const [run, file] = [this.#run, this.#file];
    const [theirs, hoped] = [host.outcome(member), host.odds?.prospect?.(member) ?? host.outcome(member)];
    if (!befores) return { outcome: theirs, prospect: hoped, marks: fixed([]) };
    const scope = { ...run.scope, member };
    const { tracks, marks, dead } = wakeFrom(file.declared, scope, (track) => befores.get(track) ?? ZERO);
    const net = plus(
      run.get(LANDED, scope),
      derive([run.get(GAINED, scope), run.get(LOST, scope)], (gained, lost) => gained - lost),
    );
    sayUnused(scope);

    const atNight = run.camp.wounded(member);
    const touchesHp = !isFixed(net) || net.value !== 0;
    const mended = touchesHp
      ? stepOf([theirs, net], (gm, { changes, healed }, net) => {
          const hp = changes.hp === undefined ? atNight.hp : changes.hp;
          const own = heal(gm, member, hp, hp === null ? Math.max(0, healed + net) : net);
          return hp === null ? own : { hp: own.hp, healed: healed + own.healed };
        })
      : fixed(null);
    const joined = (all: Mark[], dead: boolean) =>
      dead || all.some(({ text }) => text === 'dead') ? [bad('dead')] : distinct(all);
    const outcome = stepOf(
      [theirs, mended, tracks, marks, dead, run.get(HIT_DICE, scope)],
      (gm, theirs, mended, tracks, marks, dead, left): Outcome => {
        const dice = usesHitDice(file) ? { hitDiceLeft: finalHitDice(gm, member, left) } : undefined;
        return {
          healed: mended?.healed ?? theirs.healed,
          changes: {
            ...theirs.changes,
            ...changesFor({ ...member, ...theirs.changes }, tracks),
            ...dice,
            ...(mended && { hp: mended.hp }),
          },
          dead: dead || theirs.dead,
          marks: joined([...theirs.marks, ...marks], dead),
          result: { ...theirs.result, ...resultFor(tracks), ...dice },
        };
      },
    );
    const prospect = stepOf([hoped, mended, marks, dead], (_, hoped, mended, marks, dead): Prospect => ({
      healed: mended?.healed ?? hoped.healed,
      marks: joined([...hoped.marks, ...marks], dead),
    }));
    return { outcome, prospect, marks };
  }
}
