import type { Row } from '../../../src-shared/report.ts';
import { buttons, choice, FLAG, optionsFor, type Choice } from '../../rules/engine/choices.ts';
import type { Played } from '../../rules/engine/play.ts';
import { leastHurt, type Reckoning, type Shortage } from '../../rules/journey/provisions.ts';
import type { Db } from '../../store/database.ts';
import { writeJourney, type Halt } from '../../store/journey.ts';
import { writeUnfed } from '../../store/tonight.ts';

/** What tonight asks the GM about supplies. With enough of everything, it asks nothing. */

export const SHORTAGE_KEY = 'supplies/short';

export const shortageText = ({ name, enoughFor, mouths }: Shortage) =>
  enoughFor === 0
    ? `There is no ${name.toLowerCase()} to go round.`
    : `${name} for only ${enoughFor} of ${mouths.length}.`;

function shortageChoices(db: Db, { camp }: Played, shortages: Shortage[], halt: Halt) {
  const { unfed } = camp.night;
  const mouths = camp.party.filter(
    (it) => unfed.includes(it.id) || shortages.some(({ mouths }) => mouths.includes(it)),
  );
  const who = choice<string[]>(
    'supplies/without',
    'Goes without',
    { kind: 'multi', options: optionsFor(mouths), none: 'Nobody' },
    { value: unfed, set: (ids) => writeUnfed(db, [...new Set(ids)]) },
  );
  const how = choice<string | null>(
    SHORTAGE_KEY,
    'The shortage',
    buttons({ ration: 'The least hurt', share: 'All make do' }),
    {
      value: halt.makeDo ? 'share' : null,
      set(answer) {
        writeJourney(db, { halt: { ...halt, makeDo: answer === 'share' } });
        if (answer === 'ration') writeUnfed(db, leastHurt(shortages, unfed));
      },
    },
    '“All make do” uses what there is, and counts everyone as fed',
  );
  return { who, how };
}

/** Adds a section to the report if there is anything to say, and holds the night up over a shortage. */
export function offerSupplies(db: Db, played: Played, reckoning: Reckoning, halt: Halt) {
  const { report, scribe } = played;
  const { summary } = report;
  const line = (label: string, it: Choice): Row => ({
    kind: 'fields',
    label,
    fields: scribe.fieldsFor([it]),
  });
  const rows: Row[] = [];

  if (summary.rest.days > 1 && reckoning.stock.length > 0) {
    const own = {
      value: halt.ownBoard,
      set: (ownBoard: boolean) => writeJourney(db, { halt: { ...halt, ownBoard } }),
    };
    rows.push(
      line(
        '',
        choice(
          'supplies/board',
          'Live on the party’s supplies',
          FLAG,
          own,
          'Otherwise the lodging feeds them',
        ),
      ),
    );
  }

  // Tonight's dice may yet bring water.
  const shortages = reckoning.shortages.filter(({ id }) => id !== 'water' || report.pendingRolls === 0);
  const unsettled = shortages.some(({ unsettled }) => unsettled > 0);
  const pending = unsettled && !halt.makeDo;
  if (shortages.length > 0) {
    const { who, how } = shortageChoices(db, played, shortages, halt);
    rows.push(
      ...shortages.map((it): Row => ({ kind: 'warning', text: shortageText(it) })),
      line(who.label, who),
    );
    if (unsettled) rows.push(line('Or', { ...how, pending }));
  }
  rows.push(...reckoning.warnings.map((text): Row => ({ kind: 'warning', text })));
  if (rows.length === 0) return;

  const madeDo = (it: Shortage) =>
    it.unsettled > 0 && halt.makeDo ? ' All made do, by the GM’s leave.' : '';
  summary.warnings.push(...shortages.map((it) => shortageText(it) + madeDo(it)), ...reckoning.warnings);
  report.sections.unshift({ title: 'Supplies', rows, done: !pending, waiting: '' });
  if (!pending) return;
  report.pendingDecisions += 1;
  summary.done = false;
  played.resolution = null;
}
