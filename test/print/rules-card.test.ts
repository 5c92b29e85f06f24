import { expect, test } from 'vitest';
import { sampleCampaign } from '../support/campaign.ts';

async function cardOf(gm) {
  const page = await gm.do('paper/preview', { what: { kind: 'rules-card' } });
  return [...page.matchAll(/<li>(.*?)<\/li>/gs)].map(([, line]) => line.replace(/<.*?>/g, '').trim());
}

test('what most rows share is said once, and a row says where it differs, even with a zero', async () => {
  expect(await cardOf(await sampleCampaign())).toEqual(
    expect.arrayContaining([
      'Unless it says otherwise: water, encounter chance × 1',
      'Sandy hollow: from roll 2, banes 1, cramped, water: no',
      'Hidden sanctum: from roll 13, boons 2, encounter chance × 0',
    ]),
  );
});

test('house rules and changed rulings are marked', async () => {
  const gm = await sampleCampaign();
  await gm.do('rules/cell', { table: 'sites', row: 'meadow', key: 'boons', value: 3 });
  await gm.do('rules/ruling', { key: 'dc', value: 12 });
  expect((await cardOf(gm)).filter((line) => line.startsWith('◆'))).toEqual([
    '◆ Streamside meadow: from roll 10, boons 3',
    '◆ The DC: 12',
  ]);
});
