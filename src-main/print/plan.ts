import { html } from 'hono/html';
import {
  arrivalText,
  ASSUMPTION_LABELS,
  ASSUMPTION_NAMES,
  barsOf,
  meanOf,
  pointsOff,
  SAFETY_NAMES,
  simulatedText,
  usuallyText,
} from '../../src-shared/planner-text.ts';
import { ENCOUNTERS, type Assumptions, type PlanFigures } from '../../src-shared/planner.ts';
import { distanceText, lengthOf, type Leg, type Measure } from '../../src-shared/route.ts';
import { capitalised, counted, listed, percent } from '../../src-shared/text.ts';
import { sum } from '../rules/engine/dice.ts';
import type { Markup } from './page.ts';

/** A route's plan, on one page. */

export interface PrintedPlan {
  title: string;
  campaign: string;
  date: string;
  legs: Leg[];
  measure: Measure;
  /** The miles that were behind them this morning. */
  come: number;
  figures: PlanFigures;
  assumptions: Assumptions;
  showsHp: boolean;
  /** Null on the players' copy, which has nothing of encounters either. */
  forecast: { date: string; sky: string }[] | null;
}

/** Past this, the page has room only for the party as a whole. */
const MOST_MEMBERS = 24;
/** Past this, only the first few have a row, and the others are listed. */
const SUPPLY_ROWS = { most: 8, few: 4 };
/** The likeliest have a column each beside the members. */
const MOST_RISKS = 3;
/** About five lines. Legs that take more are added up by terrain. */
const MOST_LETTERS = 600;

const table = (headings: string[], rows: (string | number)[][]) =>
  html`<table class="party">
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([name, ...cells]) =>
          html`<tr>
            <th scope="row">${name}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

const legText = ({ miles, terrain, road, water, place }: Leg, measure: Measure) =>
  `${distanceText(miles, measure)} of ${terrain}${road ? ' by road' : ''}${water ? ', with water' : ''}${place ? `, to ${place}` : ''}`;

function legsText(legs: Leg[], measure: Measure): string {
  const inFull = legs.map((leg) => legText(leg, measure)).join('; ');
  if (inFull.length <= MOST_LETTERS) return capitalised(inFull);
  const grounds = [...Map.groupBy(legs, ({ terrain }) => terrain)].map(
    ([terrain, same]) => `${distanceText(lengthOf(same), measure)} of ${terrain}`,
  );
  const byRoad = lengthOf(legs.filter(({ road }) => road));
  return `${counted(legs.length, 'leg')}: ${listed(grounds)}${byRoad > 0 ? `, with ${distanceText(byRoad, measure)} by road` : ''}`;
}

function chart({ figures: { arrival }, assumptions }: PrintedPlan) {
  const bars = barsOf(arrival, assumptions.safety);
  const [width, height] = [600, 50];
  const step = Math.min(70, width / bars.length);
  return html`<svg viewBox="0 -12 ${width} ${height + 26}" role="img" aria-label="The day of arrival">
    ${bars.map(({ label, share, size, isSafe }, place) => {
      const [x, top] = [(place + 0.5) * step, height * (1 - size)];
      return html`<rect
          x="${x - 0.46 * step}"
          y="${top}"
          width="${0.92 * step}"
          height="${height - top}"
          fill="${isSafe ? '#555' : '#ccc'}"
        />
        <text x="${x}" y="${top - 3}">${percent(share)}</text>
        <text x="${x}" y="${height + 11}">${label}</text>`;
    })}
  </svg>`;
}

function shoppingList({ figures: { shopping, stillShort }, assumptions }: PrintedPlan) {
  const tabled = shopping.length > SUPPLY_ROWS.most ? SUPPLY_ROWS.few : shopping.length;
  const others = shopping.slice(tabled).flatMap(({ name, buy }) => (buy > 0 ? `${name} ${buy}` : []));
  const rows = shopping
    .slice(0, tabled)
    .map(({ name, have, usual, safe, short, buy }) => [
      name,
      have ?? 'not counted',
      usual,
      `${safe.value} ±${safe.error}`,
      `${percent(short.value)} ${pointsOff(short)}`,
      buy || '–',
    ]);
  return html`<h2>What to buy</h2>
    ${table(['Supply', 'Have', 'Usual need', 'Safe need', 'Runs short', 'Buy'], rows)}
    ${others.length > 0 && html`<p class="others">Buy also: ${others.join(', ')}.</p>`}
    <p>
      Enough for ${SAFETY_NAMES[assumptions.safety]}. With it, ${percent(stillShort.value)} still run short of
      something.
    </p>`;
}

function costs({ figures: { costs, risks }, forecast }: PrintedPlan) {
  const rows = [
    ...costs
      .filter(({ label }) => forecast || label !== ENCOUNTERS)
      .map((it) => [it.label, usuallyText(it), meanOf(it.mean)]),
    ...risks.map(({ label, chance }) => [label, percent(chance.value), pointsOff(chance)]),
  ];
  return html`<h2>What it will cost them</h2>
    ${table(['', 'Usually', 'Mean'], rows)}`;
}

function arriving({ figures: { members }, showsHp }: PrintedPlan) {
  const byLabel = Map.groupBy(
    members.flatMap(({ risks }) => risks),
    ({ label }) => label,
  );
  const labels = [...byLabel]
    .map(([label, risks]) => ({ label, weight: sum(risks.map(({ chance }) => chance.value)) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_RISKS)
    .map(({ label }) => label);
  const hasHp = showsHp && members.some(({ hp }) => hp);
  if (members.length > MOST_MEMBERS || !(hasHp || labels.length > 0)) return null;
  const rows = members.map(({ name, hp, maxHp, risks }) => [
    name,
    ...(hasHp ? [hp ? `${meanOf(hp)}${maxHp === null ? '' : ` of ${maxHp}`}` : ''] : []),
    ...labels.map((label) => percent(risks.find((it) => it.label === label)?.chance.value ?? 0)),
  ]);
  const headings = labels.map((label) => capitalised(label.replace(/^with /, '')));
  return html`<section class="arriving">
    <h2>As they arrive</h2>
    ${table(['', ...(hasHp ? ['Hit points'] : []), ...headings], rows)}
  </section>`;
}

function notes({ figures: { helps }, assumptions, forecast, showsHp }: PrintedPlan) {
  const isSecret = (text: string) =>
    (!forecast && text.endsWith(ENCOUNTERS.toLowerCase())) || (!showsHp && text.endsWith(' HP'));
  const helpful = helps.flatMap(({ label, effects }) => {
    const told = effects.filter(({ text }) => !isSecret(text));
    return told.some(({ good }) => good)
      ? `${label}: ${told.map(({ text, error }) => `${text} (${error})`).join(', ')}.`
      : [];
  });
  const assumed = (key: keyof typeof ASSUMPTION_LABELS) =>
    `${ASSUMPTION_LABELS[key]}: ${(ASSUMPTION_NAMES[key] as Record<string, string>)[assumptions[key]]?.toLowerCase()}.`;
  const fights = forecast
    ? [assumed('fights'), `A fight costs each member ${assumptions.fightCost} HP, and kills nobody.`]
    : [];
  const entries = {
    'Would help': helpful.join('\n'),
    Forecast: forecast?.map(({ date, sky }) => `${date.replaceAll(' ', '\u00a0')}: ${sky}`).join(' | '),
    Assumes: [assumed('forage'), assumed('rest'), ...fights, assumed('short')].join(' '),
  };
  return html`<dl>
    ${Object.entries(entries).map(
      ([title, text]) =>
        text &&
        html`<dt>${title}</dt>
          <dd>${text}</dd>`,
    )}
  </dl>`;
}

export function planSheet(plan: PrintedPlan): Markup {
  const { title, campaign, date, legs, measure, come, figures, assumptions } = plan;
  const { arrival, shopping } = figures;
  const behind = come > 0 ? `, with ${distanceText(come, measure)} behind them` : '';
  return html`<article class="plan">
    <header>
      <h1>${title}</h1>
      <p>${campaign} · ${date}</p>
    </header>
    <p>${legsText(legs, measure)}. ${distanceText(lengthOf(legs), measure)} in all${behind}.</p>
    <h2 class="answer">${arrivalText(arrival, assumptions.safety)}</h2>
    <p>
      ${arrival.unfinished.map(({ label, chance }) => `${label} (${percent(chance.value)}) `)}${simulatedText(arrival)}
    </p>
    ${
      arrival.days.length > 0 &&
      html`${chart(plan)}
        <div class="beside">
          <section>${shopping.length > 0 && shoppingList(plan)} ${costs(plan)}</section>
          ${arriving(plan)}
        </div>`
    }
    ${notes(plan)}
  </article>`;
}
