import type { TrialEntry, TrialTerms } from '../../../src-shared/contract/workshop.ts';
import type { Field } from '../../../src-shared/field.ts';
import type { Mark } from '../../../src-shared/summary.ts';
import { numeral } from '../../../src-shared/text.ts';
import type { Trial, TrialOdds } from '../../../src-shared/workshop.ts';
import { isSame } from '../../rules/day/changes.ts';
import { stageWith, type PlayedDay } from '../../rules/day/played-day.ts';
import { choose, chosenIn, enterDice } from '../../rules/engine/inputs.ts';
import type { RuleFile } from '../../rules/files/rule-file.ts';
import { idsIn } from '../../rules/systems.ts';
import { compared, oddsOfTrial } from './odds.ts';
import { playTrial, rulesTried, trekFor } from './setting.ts';

/** A draft tried on a party: its odds beside those of the rules in play, and one night of it. */

const changesIn = <T>(after: Record<string, T>, before: Record<string, T>) =>
  Object.fromEntries(Object.entries(after).filter(([key, value]) => !isSame(value, before[key])));

/** Only what the GM entered is kept, so that the rest follows the draft as it changes. */
function withEntry(played: PlayedDay, terms: TrialTerms, entry: TrialEntry): TrialTerms {
  const stage = stageWith(played, entry.key);
  if ('dice' in entry) {
    const dice = changesIn(enterDice(stage, entry.key, entry.dice), stage.record.dice);
    return { ...terms, dice: { ...terms.dice, ...dice } };
  }
  const plan = changesIn(choose(stage, entry.key, entry.value).plan, chosenIn(stage.camp).plan);
  return { ...terms, plan: { ...terms.plan, ...plan } };
}

function fieldsOf(played: PlayedDay): Field[] {
  const { report } = played.march?.played ?? played.rest;
  const shared = report.sections.flatMap(({ rows }) =>
    rows.flatMap((row) => (row.kind === 'fields' ? row.fields : [])),
  );
  const own = Object.values(report.fields).flatMap(({ columns, details }) => [...columns.flat(), ...details]);
  const offered = [...shared, ...own].filter(
    ({ key, control }) =>
      stageWith(played, key).record.choices.has(key) && !['action', 'text'].includes(control.kind),
  );
  return [...new Map(offered.map((field) => [field.key, field])).values()];
}

function nightOf(played: PlayedDay): Pick<Trial, 'fields' | 'rolls' | 'notes' | 'ledger'> {
  const { report, record } = played.march?.played ?? played.rest;
  const { members, lines, warnings, supplies, encounters } = report.summary;
  const nameOf = (id: string) => played.current.stock.find((it) => it.id === id)?.name ?? id;
  const plain = (text: string): Mark => ({ text, tone: 'plain' });
  return {
    fields: fieldsOf(played),
    rolls: [...record.asks.values()].map(({ row }) => row),
    notes: [
      ...(played.march ? [plain(`They gain ${numeral(played.march.gained)} miles.`)] : []),
      ...encounters.map(({ hour }) => plain(`Something comes in hour ${hour}.`)),
      ...supplies.map(({ supply, amount, why }) =>
        plain(`${why}: ${nameOf(supply)} ${amount > 0 ? '+' : ''}${numeral(amount)}`),
      ),
      // The encounters' own section tells the GM what to do on the screen.
      ...report.sections
        .filter(({ title }) => title !== 'The night')
        .flatMap(({ rows }) =>
          rows.flatMap((row) => (row.kind === 'note' && !row.label ? plain(row.text) : [])),
        ),
      ...warnings.map((text): Mark => ({ text, tone: 'bane' })),
    ],
    ledger: members
      .map(({ id, name, dawn }) => ({
        id,
        name,
        marks: dawn?.marks ?? [],
        lines: lines
          .filter(({ who }) => who.includes(id))
          // A mark has a line of its own, which would only repeat it.
          .filter(
            ({ why, effect }) =>
              effect.text || !dawn?.marks.some(({ text }) => text.toLowerCase() === why.toLowerCase()),
          )
          .map(({ why, effect }) => ({ why, effect })),
      }))
      .filter(({ lines, marks }) => lines.length + marks.length > 0),
  };
}

let lastInPlay: { key: string; odds: TrialOdds } | undefined;

/** The rules in play stay as they are while the GM types, and so do their odds. */
function oddsInPlay(today: PlayedDay, file: RuleFile, terms: TrialTerms): TrialOdds | null {
  const set = rulesTried(today, file, false);
  const id = { rest: set.system, extra: file.id, travel: set.travel }[file.spec.kind];
  if (!id) return null;
  const trek = trekFor(today, set, terms);
  const key = JSON.stringify([id, trek]);
  if (lastInPlay?.key !== key) lastInPlay = { key, odds: oddsOfTrial(playTrial(trek), id) };
  return lastInPlay.odds;
}

export function tryDraft(today: PlayedDay, file: RuleFile, given: TrialTerms, entry?: TrialEntry): Trial {
  const play = (terms: TrialTerms) => playTrial(trekFor(today, rulesTried(today, file, true), terms));
  const terms = entry ? withEntry(play(given), given, entry) : given;
  const played = play(terms);
  const odds = oddsOfTrial(played, file.id);
  const before = oddsInPlay(today, file, { ...terms, dice: {}, seed: '' });
  const areAlike =
    Boolean(before?.members.length) && (file.spec.kind === 'extra' || idsIn(today.night).includes(file.id));
  return {
    odds: compared(odds, before ?? { ...odds, chances: [], means: [], members: [] }, areAlike),
    byDay: played.march !== null,
    against: (file.spec.kind === 'travel' ? today.rules.travel?.name : today.rules.name) ?? '',
    ...nightOf(played),
    entered: { plan: terms.plan, dice: terms.dice },
  };
}
