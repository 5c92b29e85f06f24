import { html } from 'hono/html';
import type { Paper } from '../../src-shared/preferences.ts';
import type { Summary } from '../../src-shared/summary.ts';
import { clockAt } from '../../src-shared/text.ts';
import { HOURS } from '../../src-shared/vocabulary.ts';
import { page, type Markup } from './page.ts';
import {
  accountsOf,
  encounterName,
  factsOf,
  sharedLinesOf,
  stretchesOf,
  subtitleOf,
  titleOf,
} from './wording.ts';

function fireRow(burns: number, hours: number): Markup {
  const lit = Math.min(burns, hours);
  return html`<tr>
    <th scope="row">Fire</th>
    ${lit > 0 && html`<td colspan="${lit}" class="lit">Lit</td>`}
    ${lit < hours && html`<td colspan="${hours - lit}" class="dark">No fire</td>`}
  </tr>`;
}

function timeline(summary: Summary): Markup | null {
  const stretches = stretchesOf(summary);
  if (stretches.length === 0) return null;
  const { fire, encounters, rest } = summary;
  const hours = HOURS.slice(0, rest.hours);
  const comesAt = (hour: number) =>
    encounters.filter((it) => it.hour === hour).map((it) => `▲ ${encounterName(it)}`);
  return html`<table class="timeline">
    <tr>
      <th scope="row">Hour</th>
      ${hours.map((hour) => html`<th scope="col">${hour} · ${clockAt(hour)}</th>`)}
    </tr>
    ${fire && fire.hours !== null && fireRow(fire.hours, hours.length)}
    <tr>
      <th scope="row">Watch</th>
      ${stretches.map(({ from, to, awake }) => html`<td colspan="${to - from}">${awake}</td>`)}
    </tr>
    ${
      encounters.length > 0 &&
      html`<tr class="comes">
        <th scope="row">Encounter</th>
        ${hours.map((hour) => html`<td>${comesAt(hour).join(' ')}</td>`)}
      </tr>`
    }
  </table>`;
}

function party(summary: Summary): Markup {
  const shared = sharedLinesOf(summary);
  const rows = accountsOf(summary).map(
    ({ name, description, job, before, tally, after, why }) =>
      html`<tr>
        <th scope="row">${name} <small>${description}</small></th>
        <td>${job}</td>
        <td>${before}</td>
        <td class="tally">${tally}</td>
        <td class="after">${after}</td>
        <td class="why">${why}</td>
      </tr>`,
  );
  return html`<h2>The party</h2>
    ${shared.length > 0 && html`<p><b>Shared.</b> ${shared.join('. ')}.</p>`}
    <table class="party">
      <thead>
        <tr>
          ${['Member', 'In camp', 'Before', summary.tallyTitle, 'After', 'Why'].map((title) => html`<th scope="col">${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
}

function summarySheet(summary: Summary): Markup {
  const { log, warnings } = summary;
  return html`<article>
    <header>
      <h1>${titleOf(summary)}</h1>
      <p>${subtitleOf(summary)}</p>
    </header>
    <dl>
      ${factsOf(summary).map(
        ({ label, text }) =>
          html`<dt>${label}</dt>
            <dd>${text}</dd>`,
      )}
    </dl>
    ${timeline(summary)}
    ${
      log.length > 0 &&
      html`<h2>Around camp</h2>
        <ul class="log">
          ${log.map(({ label, text }) => html`<li><b>${label}:</b> ${text}</li>`)}
        </ul>`
    }
    ${party(summary)}
    ${warnings.length > 0 && html`<p class="warnings"><b>Note.</b> ${warnings.join(' ')}</p>`}
  </article>`;
}

export const summaryAsHtml = (summary: Summary, paper: Paper) =>
  page(titleOf(summary), paper, [summarySheet(summary)]);
