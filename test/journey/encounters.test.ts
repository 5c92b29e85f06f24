import { describe, expect, test } from 'vitest';
import { creatureAt, sidesOf, USUAL_TABLES } from '../../src-main/rules/journey/creatures.ts';
import { readCreatures } from '../../src-main/rules/journey/pasted-creatures.ts';
import { onTheRoad, SYSTEMS } from '../support/journey.ts';

/** Such as "Wolves* ×2", with a star for a natural animal. */
const brief = (creatures) =>
  creatures.map(
    ({ name, animal, weight }) => `${name}${animal ? '*' : ''}${weight === 1 ? '' : ` ×${weight}`}`,
  );
const read = (text) => brief(readCreatures(text));

describe('pasting', () => {
  test.each(
    Object.entries({
      'a book': '1-2 Wolves (animal)\n3-5 Bandits\n6 A troll',
      'a typeset page':
        '\ufeffHill Encounters\r\n\r\n1\u00a0–\u00a02.\u00a0Wolves\u00a0*\r\n3—5)  Ban\u00addits \r\n6: A troll\u200b\r\n',
      'a spreadsheet': 'd6\tCreature\tAnimal\n1-2\tWolves\tTRUE\n3-5\tBandits\tFALSE\n6\tA troll\t\n',
      CSV: 'Roll,Creature,Animal\n1-2,Wolves,yes\n3-5,Bandits,no\n6,A troll,',
      Markdown:
        '## Hills\n\n| d6 | Creature | Animal |\n|:--|--|--|\n| 1–2 | **Wolves** | x |\n| 3–5 | *Bandits* | |\n| 6 | A troll | |',
      'Markdown with no outer bars':
        'd6 | Creature\n--|--\n1-2 | Wolves [natural animal]\n3-5 | Bandits\n6 | A troll',
      'hurried typing': '1-2.Wolves, animal\n 3 - 5 - Bandits\n6)A troll',
    }),
  )('%s reads the same as clean text', (_, text) =>
    expect(read(text)).toEqual(['Wolves* ×2', 'Bandits ×3', 'A troll']),
  );

  test.each([
    ['- Wolves*\n• 2d6 goblins\n* A troll', ['Wolves*', '2d6 goblins', 'A troll']],
    ['3 wolves\n2 bears', ['3 wolves', '2 bears']],
    ['Bandits\n2 wolves\n3 bears', ['Bandits', '2 wolves', '3 bears']],
    ['4 ghouls', ['4 ghouls']],
    ['1. 3 wolves\n1. 2d4 bears', ['3 wolves', '2d4 bears']],
    ['01-95 Nothing much\n96-00 A dragon', ['Nothing much ×95', 'A dragon ×5']],
    ['=SUM(A1)\n<b>Bold</b> Jack', ['=SUM(A1)', '<b>Bold</b> Jack']],
  ])('%j keeps its meaning', (text, creatures) => expect(read(text)).toEqual(creatures));

  test('a 2d6 table keeps its odds', () =>
    expect(read('2d6\tEncounter\n2\tA dragon\n3-6\tOrcs\n7\tDeer\n8-12\tPilgrims')).toEqual([
      ...['A dragon', 'Orcs ×14', 'Deer ×6', 'Pilgrims ×15'],
    ]));

  test.each([
    [' \n---\n', 'There is no creature in that text.'],
    ['1. Wolves\n\n5-3. Bears', 'Line 3: 5–3 runs backwards.'],
    ['1-200. Rats', 'Line 1: a creature can take at most 100 faces.'],
    ['2d6 Encounter\n2-13 Rats', 'Line 2: 2d6 cannot come to 13.'],
    ['Wolves\n(animal)', 'Line 2: the creature has no name.'],
    ['x'.repeat(121), 'Line 1: the name is longer than 120 characters.'],
  ])('bad text %$ is refused with the cause', (text, cause) => expect(() => read(text)).toThrow(cause));
});

test('each table that ships is a d8 with animals and others, and each face gives its creature', () => {
  for (const table of USUAL_TABLES) {
    expect(sidesOf(table)).toBe(8);
    expect(new Set(table.creatures.map(({ animal }) => animal)).size).toBe(2);
    const faces = table.creatures.flatMap((creature) => Array(creature.weight).fill(creature));
    expect(faces.map((_, face) => creatureAt(table, face / 8))).toEqual(faces);
  }
});

const paste = (gm, text, replace = true) => gm.do('encounters/paste', { id: 'hills', text, replace });
const hills = async (gm) => (await gm.do('journey/read')).encounterTables.find(({ id }) => id === 'hills');

test('the GM pastes, edits and removes creatures and tables', async () => {
  const gm = await onTheRoad();
  await paste(gm, 'Wolves\nBandits');
  await paste(gm, 'Ghouls', false);
  await gm.do('encounters/creature', { id: 'hills', index: 0, changes: { animal: true, weight: 3 } });
  await gm.do('encounters/creature', { id: 'hills', index: 1, changes: null });
  await gm.do('encounters/creature', { id: 'hills', index: 2, changes: { name: 'Crows' } });
  await gm.do('encounters/rename', { id: 'hills', name: 'Barrows' });
  await expect(paste(gm, 'Rat\n'.repeat(98), false)).rejects.toThrow('at most 100 creatures');
  const { name, creatures } = await hills(gm);
  expect([name, ...brief(creatures)]).toEqual(['Barrows', 'Wolves* ×3', 'Ghouls', 'Crows']);

  await gm.do('encounters/remove', { id: 'hills' });
  expect((await gm.do('journey/read')).terrain).toBeNull();
  await expect(paste(gm, 'Rat')).rejects.toThrow('no longer there');
});

describe.each(SYSTEMS)('under %s', (system) => {
  async function somethingComes(table) {
    const gm = await onTheRoad(system);
    await paste(gm, table);
    if (system === 'boons-and-banes') {
      await gm.call('site', 'overhang');
      for (const id of ['bryn', 'dagna', 'hob']) await gm.roll(`wood/${id}`, 3);
    } else await gm.choose('trackEncounters', true);
    await gm.roll('encounter', 1);
    await gm.roll('encounter/hour', 1);
    return gm;
  }
  const names = (gm) => gm.summary.encounters.map(({ name }) => name);

  test('the creature is rolled on the terrain’s table, and can be picked from it', async () => {
    const gm = await somethingComes('Owlbears');
    await gm.do('tonight/roll');
    expect(names(gm)).toEqual(['Owlbears']);
    await gm.choose('encounter/table', 'marsh');
    await gm.choose('encounter/creature', '1');
    expect(names(gm)).toEqual(['A crocodile']);
  });

  test('a creature that the GM names is left alone', async () => {
    const gm = await somethingComes('Owlbears');
    await gm.choose('encounter/name', 'The Baron');
    await gm.playNight();
    expect(gm.campaign.lastRest.summary.encounters).toMatchObject([{ name: 'The Baron' }]);
  });
});

test.each([
  ['Wolves (animal)', false],
  ['Bandits', true],
])('at a lit fire, the table says whether %s come in', async (creature, met) => {
  const gm = await onTheRoad();
  await paste(gm, creature);
  await gm.call('site', 'overhang');
  await gm.roll('encounter', 1);
  await gm.roll('encounter/hour', 1);
  await gm.do('tonight/roll');
  expect(gm.field('encounter/animal').pending).toBeFalsy();
  expect(gm.field('encounter/battle') !== undefined).toBe(met);
});
