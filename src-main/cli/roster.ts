import { completeMember } from '../../src-shared/member.ts';
import { counted, describeMember, hitPointsText } from '../../src-shared/text.ts';
import { asNightMembers } from '../roster/night-members.ts';
import { readRoster } from '../roster/read-roster.ts';
import { readBytes } from './files.ts';
import { say, sayJson } from './terminal.ts';

export async function roster(file: string, json = false) {
  const {
    format,
    members: drafts,
    warnings: doubts,
  } = await readRoster({ name: file, bytes: await readBytes(file) });
  const members = asNightMembers(drafts);
  const warnings = [
    ...doubts,
    ...drafts.flatMap(({ sheet, notes }) => notes.map((note) => `${sheet.name}: ${note}`)),
  ];
  if (json) return sayJson({ members, warnings });

  const lines = members.map(({ id, ...sheet }, index) => {
    const member = completeMember(id, sheet);
    const hitPoints = hitPointsText(member.hp, member.maxHp);
    const rations = drafts[index]?.rations;
    return [
      member.name,
      describeMember(member),
      hitPoints && `${hitPoints} HP`,
      rations && counted(rations, 'ration'),
    ]
      .filter(Boolean)
      .join(', ');
  });
  say([
    `${format}, ${counted(members.length, 'member')}`,
    ...lines,
    ...warnings.map((text) => `Warning: ${text}`),
  ]);
}
