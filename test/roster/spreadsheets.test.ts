import { describe, expect, test } from 'vitest';
import { fixture, names, onlyMember, read, scores, sheets, workbook } from './reading.ts';

test('a party sheet gives what the rules use, and no player’s name', async () => {
  const roster = await read(fixture('party.csv'));
  expect(roster.members[0]).toEqual({
    sheet: {
      name: 'Maëlle Ashdown',
      ancestry: 'Wood Elf',
      class: 'Ranger',
      level: 3,
      hp: 17,
      maxHp: 24,
      abilities: scores(11, 16, 13, 10, 15, 9),
      gear: ['bedroll', 'tent'],
      traits: ['elf', 'ranger'],
    },
    rations: 5,
    notes: [],
    traitsSuggested: true,
  });
  expect(roster.members[3].sheet).toMatchObject({ hp: 0, gear: [] });
  expect(JSON.stringify(roster.members)).not.toMatch(/Sam|Alex|Kim/);
});

describe('one roster, however it is saved', () => {
  const ROWS = [
    ['Name', 'Class', 'Level', 'HP', 'Max HP', 'CON'],
    ['Zoë', 'Thief', 2, 4, 9, 12],
    ['O’Bryn', 'Fighter', 3, 20, 21, 15],
  ];
  const saved = (separator, rows = ROWS) => rows.map((cells) => cells.join(separator)).join('\n');
  const turned = ROWS[0].map((_, at) => ROWS.map((cells) => cells[at]));
  const CSV = saved(',');
  const utf16 = () => Buffer.from(`\ufeff${saved('\t')}`, 'utf16le');

  test.for([
    ['commas', CSV],
    ['semicolons', saved(';')],
    ['tabs', saved('\t')],
    ['bars', saved(' | ')],
    ['runs of spaces', saved('    ')],
    ['Excel’s sep= line', `sep=;\n${saved(';')}`],
    ['a byte-order mark', `\ufeff${CSV}`],
    ['UTF-16', utf16()],
    ['big-endian UTF-16', utf16().swap16()],
    ['Windows-1252', Buffer.from(CSV.replace('’', '\x92'), 'latin1')],
    ['decomposed accents', CSV.normalize('NFD')],
    ['Windows line ends', CSV.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CSV.replaceAll('\n', '\r')],
    ['quotes after spaces', CSV.replace(/[^,\n]+/g, ' "$&"')],
    ['title rows', `The Fen Company,,,,,\nWeek 3, autumn\n${CSV}`],
    ['empty rows', CSV.replaceAll('\n', '\n\n,,,,,\n')],
    ['comment lines', `# name, class and level\n${CSV}\n# more to come`],
    ['a repeated header', saved(',', [ROWS[0], ROWS[1], ROWS[0], ROWS[2]])],
    ['other headings', CSV.replace(/.*/, 'CHARACTER,char_class,Lvl,current hp,HP (max),Con Score')],
    [
      'remarks in headings',
      CSV.replace(/.*/, 'PC (short),Class(es),Lv.,Hit Points (HP),Max,Constitution (CON)'),
    ],
    ['headings on two rows', CSV.replace(/.*/, 'Name,Class,Level,HP,,CON\n,,,Current,Max,')],
    [
      'columns in another order',
      saved(
        ',',
        ROWS.map((cells) => cells.toReversed()),
      ),
    ],
    ['characters across the top', saved(',', turned)],
    ['characters across the top, with an empty corner', saved('\t', turned).replace('Name', '')],
    [
      'a block of labels each',
      [1, 2]
        .map((row) =>
          saved(
            ': ',
            turned.map((cells) => [cells[0], cells[row]]),
          ),
        )
        .join('\n\n'),
    ],
    ['a code fence', `\`\`\`csv\n${CSV}\n\`\`\``],
    ['a workbook', workbook({ Party: ROWS })],
    [
      'a workbook with a cover and a title row',
      workbook({ Cover: [['Our game']], Party: [['Table 1'], ...ROWS] }),
    ],
    ['a workbook with characters across the top', workbook({ Party: turned })],
  ])('%s', async ([, content]) => {
    const { members, warnings } = await read(content);
    expect(members.map(({ sheet }) => sheet)).toEqual([
      { name: 'Zoë', class: 'Thief', level: 2, hp: 4, maxHp: 9, abilities: { con: 12 }, traits: [] },
      { name: 'O’Bryn', class: 'Fighter', level: 3, hp: 20, maxHp: 21, abilities: { con: 15 }, traits: [] },
    ]);
    expect(warnings).toEqual([]);
  });
});

describe('whose name it is', () => {
  test.for([
    'Player,Name,Level\nSam,Ash,2',
    'Name,Character,Level\nSam,Ash,2',
    'Player,Discord name,Name in game,Level\nSam,sam77,Ash,2',
    'Your name,What is your character’s name?,Level\nSam,Ash,2',
    'Character (Player),Level\nAsh (Sam),2',
    'Player / Character,Level\nSam / Ash,2',
  ])('the character’s, in %j', async (text) => {
    expect(await names(text)).toEqual(['Ash']);
  });

  test('a Player column gives the names only when nothing else does, and says so', async () => {
    const { members, warnings } = await read('Player,Level\nAsh,2');
    expect(members[0].sheet.name).toBe('Ash');
    expect(warnings).toEqual([expect.stringContaining('"Player" gives the names')]);
  });
});

describe('rows', () => {
  test.for([
    [',3,9', 'has no name'],
    ['Total,5,30', '"Total" looks like a summary'],
    ['Notes: bring the map', '"Notes: bring the map" looks like a remark'],
    ['#REF!,3,9', 'has the error #REF! for a name'],
    ['# Bryn,3,9', 'is marked as a comment'],
  ])('%j is left out with its cause', async ([row, cause]) => {
    const { members, warnings } = await read(`Name,Level,HP\nAsh,2,9\n${row}\nMule`, 'party.csv');
    expect(members.map(({ sheet }) => sheet.name)).toEqual(['Ash', 'Mule']);
    expect(warnings).toEqual([`party.csv: row 3: ${cause}, and was left out`]);
  });

  test('a stray quote swallows nobody', async () => {
    const { members, warnings } = await read('Name,Level\n"Ash,2\nBryn,3');
    expect(members[1].sheet).toEqual({ name: 'Bryn', level: 3 });
    expect(warnings).toEqual([expect.stringContaining('row 2: has a quotation mark out of place')]);
  });

  test('cells lined up with spaces do not slide into a blank', async () => {
    const { members, warnings } = await read('Name  Level  HP\nAsh          9');
    expect(members[0].sheet).toEqual({ name: 'Ash' });
    expect(warnings).toEqual([expect.stringContaining('row 2: has fewer cells')]);
  });

  test('lines above a single column’s heading are reported', async () => {
    expect((await read('Ash\nHero\nBryn')).warnings).toEqual([expect.stringContaining('row 1: is above')]);
  });

  test('a row that says Hirelings sets the kind of those below', async () => {
    const kinds = (await sheets('Name,HP\nAsh,9\nHirelings\nTam,3')).map(({ kind }) => kind);
    expect(kinds).toEqual([undefined, 'hireling']);
  });
});

describe('columns', () => {
  test('the GM can assign one and ignore another', async () => {
    const text = 'Name,Stufe,HP\nAsh,3,9';
    expect((await read(text)).columns[1]).toEqual({
      heading: 'Stufe',
      key: 'stufe',
      sample: '3',
      field: null,
    });
    expect(await sheets(text, 'party', { stufe: 'level', hp: null })).toEqual([{ name: 'Ash', level: 3 }]);
  });

  test('without headings, numbers are not guessed at', async () => {
    const { members, warnings } = await read('Ash,Thief,2,9\nBryn,Fighter,3,20');
    expect(members[0].sheet).toEqual({ name: 'Ash', class: 'Thief', traits: [] });
    expect(warnings).toEqual([expect.stringContaining('has no headings')]);
  });

  test('a lone column of modifiers is not taken for scores', async () => {
    const { members, warnings } = await read('Name,Level,Con (mod)\nAsh,2,3\nBryn,1,14 (+2)');
    expect(members.map(({ sheet }) => sheet.abilities)).toEqual([undefined, { con: 14 }]);
    expect(warnings).toEqual([expect.stringContaining('row 2: the scores 3 look like modifiers')]);
  });

  test.for(['Jul-12', '46215'])('hit points that a spreadsheet turned into %s are left out', async (date) => {
    const { members, warnings } = await read(`Name,Level,HP\nAsh,2,${date}`);
    expect(members[0].sheet).toEqual({ name: 'Ash', level: 2 });
    expect(warnings).toEqual([expect.stringContaining(`HP: "${date}" is a date`)]);
  });

  test('a monster on a tracker’s sheet is offered, but as unlikely', async () => {
    const { members } = await read('Name,HP,Type\nAsh,9,PC\nGoblin,7,Monster');
    expect(members.map(({ unlikely }) => unlikely)).toEqual([undefined, true]);
  });

  test('temporary hit points and saves are not hit points and scores', async () => {
    expect(await sheets('Name,Level,HP (temp),DEX (save)\nAsh,2,5,7')).toEqual([{ name: 'Ash', level: 2 }]);
  });
});

describe('workbooks', () => {
  test('gear on a second sheet goes to its owner', async () => {
    const member = await onlyMember(
      workbook({
        Party: [
          ['name', 'class'],
          ['Ash', 'Thief'],
        ],
        Gear: [
          ['name', 'owner', 'quantity'],
          ['Tent', 'ash', 1],
          ['Rations', 'Ash', 4],
        ],
      }),
    );
    expect(member).toMatchObject({ sheet: { name: 'Ash', gear: ['tent'] }, rations: 4 });
  });

  test('a formula’s error is not taken for a blank', async () => {
    const { members, warnings } = await read(
      workbook({
        Party: [
          ['Name', 'HP', 'Max HP'],
          ['Ash', '#REF!', 9],
        ],
      }),
    );
    expect(members[0].sheet).toEqual({ name: 'Ash', maxHp: 9 });
    expect(warnings).toEqual(['party: row 2: HP: "#REF!" is not a whole number; left out']);
  });
});

describe('lists of names', () => {
  test.for([
    'Kit\nAsh\nCon',
    'Ash, Kit, Con',
    'Party:\n1. Ash\n2. Kit\n3. Con',
    '- [[Con]]\n- **Kit**\n- Ash',
  ])('%j', async (text) => {
    expect((await names(text)).sort()).toEqual(['Ash', 'Con', 'Kit']);
  });

  test('a comma in a single column is part of the name', async () => {
    expect(await names('Name\nAsh\nBryn, the Bold')).toEqual(['Ash', 'Bryn, the Bold']);
  });

  test('a description after a name is read, and a nickname is kept', async () => {
    expect(await sheets('Ash (Elf Ranger 3)\nBryn (the Bold)')).toMatchObject([
      { name: 'Ash', ancestry: 'Elf', class: 'Ranger', level: 3 },
      { name: 'Bryn (the Bold)' },
    ]);
  });
});
