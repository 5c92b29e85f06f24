import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { page as paper } from '../../src-main/print/page.ts';
import { planSheet } from '../../src-main/print/plan.ts';
import { USUAL_ASSUMPTIONS } from '../../src-shared/planner.ts';
import { USUAL_MEASURE } from '../../src-shared/route.ts';
import { readPdf } from './support/pdf.ts';

const about = (value) => ({ value, error: value / 20 });
const many = (length, make) => Array.from({ length }, (_, place) => make(place));
const RISKS = ['weary', 'with exhaustion', 'dead'].map((label) => ({ label, chance: about(0.25) }));

const crowdedPlan = (legs, supplies) => ({
  title: 'To Saltmarsh Ferry',
  campaign: 'The Salt Road',
  date: '16 Frostmoon',
  legs: many(legs, () => ({ miles: 12, terrain: 'mountains', road: true, place: 'Saltmarsh Ferry' })),
  measure: USUAL_MEASURE,
  come: 0,
  showsHp: true,
  assumptions: USUAL_ASSUMPTIONS,
  forecast: many(6, () => ({ date: '16 Frostmoon', sky: 'Steady snow, strong wind, −4 to 2 °C' })),
  figures: {
    arrival: { runs: 1000, days: many(20, (late) => ({ day: 40 + late, share: 0.05 })), unfinished: [] },
    shopping: many(supplies, () => ({
      name: 'Room for water',
      have: null,
      usual: 1320,
      safe: about(1780),
      short: about(0.9),
      buy: 1780,
    })),
    stillShort: about(0.09),
    costs: many(5, () => ({ label: 'Nights without a fire', mean: about(11.7), usually: [9, 14] })),
    risks: RISKS,
    members: many(24, () => ({
      name: 'Brother Aldous of the Marsh',
      hp: about(13.3),
      maxHp: 14,
      risks: RISKS,
    })),
    helps: many(4, () => ({
      label: 'Hire a guide',
      effects: [{ text: '−4 days', error: '±1', good: true }],
    })),
  },
});

test('a crowded plan is one page, on the shorter paper', async ({ page }, { outputDir }) => {
  for (const [legs, supplies] of [
    [11, 8],
    [100, 8],
    [11, 24],
  ]) {
    const body = await paper('Plan', 'Letter', [planSheet(crowdedPlan(legs, supplies))]);
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill(
        pathname === '/' ? { body, contentType: 'text/html' } : { path: join('out/renderer', pathname) },
      );
    });
    await page.goto('http://localhost/');
    await page.evaluate(() => document.fonts.ready);
    const path = join(outputDir, `${legs}-${supplies}.pdf`);
    await page.pdf({ path, preferCSSPageSize: true });
    const { pages } = await readPdf(path);
    expect(pages).toEqual([expect.stringMatching(/As they arrive.*Assumes/)]);
    expect(pages[0].match(/1780/g).length).toBeGreaterThanOrEqual(supplies);
  }
});
