import type { Member } from '../../../src-shared/member.ts';
import type { RollRow, Row, Section } from '../../../src-shared/report.ts';
import type { Line, MemberSummary, Summary } from '../../../src-shared/summary.ts';
import { capitalised, describeMember, numeral, shareText, valueText } from '../../../src-shared/text.ts';
import type { Camp } from './camp.ts';
import { bad } from './marks.ts';
import type { RecordingGm } from './recording-gm.ts';
import type { Outcome, Script, System } from './system.ts';

interface Parts {
  system: System;
  camp: Camp;
  script: Script;
  record: RecordingGm;
  sections: Section[];
  outcomes: Map<string, Outcome>;
  done: boolean;
}

/** Such as "+1 boon (rolled 14, needs 8+)". */
function rollText({ verdict, total, called, overruled, hint, working, picksRow }: RollRow): string {
  const rolled = total === null ? '' : [`rolled ${numeral(total)}`, hint].filter(Boolean).join(', ');
  const byGm = overruled ? 'overruled by the GM' : called !== null && total === null ? 'called' : '';
  const [result, aside] = picksRow ? [working, verdict?.text] : [verdict?.text, working];
  const how = [rolled, aside, byGm].filter(Boolean).join('; ');
  return [result, how && `(${how})`].filter(Boolean).join(' ');
}

function logEntries(row: Row, logged: boolean): Summary['log'] {
  if (row.kind === 'fields') {
    return row.fields
      .filter(({ figure }) => figure?.overruled)
      .map(({ label, control, value }) => ({
        label,
        text: `${valueText(control, value)} (overruled by the GM)`,
      }));
  }
  if (row.kind === 'roll' && !row.pending && (logged || row.overruled)) {
    return [{ label: row.label, text: rollText(row) }];
  }
  if (row.kind === 'note' && row.label && logged) {
    return [{ label: row.label, text: [row.verdict?.text, row.text].filter(Boolean).join('. ') }];
  }
  return [];
}

/** A mark under a rule of its own name would read "Long rest: long rest". */
function saidOnce(line: Line): Line {
  const { why, effect, amount } = line;
  const repeats = amount === 0 && why !== '' && effect.text.toLowerCase().endsWith(why.toLowerCase());
  return repeats ? { ...line, why: capitalised(effect.text), effect: { ...effect, text: '' } } : line;
}

const lackMark = (share: number, without: string, what: string) =>
  share === 1 ? [] : [bad(share === 0 ? without : `${shareText(share)} ${what}`)];

function summariseMember({ system, camp, script, record, outcomes }: Parts, member: Member, lines: Line[]) {
  const outcome = outcomes.get(member.id);
  // One whom the rules kill at dawn has still had the night.
  const dead = camp.isDead(member);
  const overruled = record.memberFigures.get(member)?.some(({ figure }) => figure?.overruled) ?? false;
  return {
    id: member.id,
    name: member.name,
    description: describeMember(member),
    ...(member.kind === 'animal' && { animal: true }),
    job: script.job(member),
    sleep: dead ? null : (script.sleep?.(member) ?? camp.sleep(member)),
    maxHp: member.maxHp,
    hpBefore: member.hp,
    states: [
      ...system.states(member, camp),
      ...lackMark(camp.shareOf(member, 'food'), 'unfed', 'food'),
      ...lackMark(camp.shareOf(member, 'water'), 'thirsty', 'water'),
    ],
    tally: dead ? [] : script.tally.of(lines, member),
    dawn: outcome
      ? { hp: outcome.changes.hp ?? member.hp, healed: outcome.healed, marks: outcome.marks, overruled }
      : null,
  } satisfies MemberSummary;
}

/** A system describes its site in the note under the roll for it, and then lists what is “Here:”. */
function siteOf({ system, sections }: Parts): Pick<Summary, 'site'> {
  if (!system.siteRoll) return {};
  const rows = sections.flatMap(({ rows }) => rows);
  const at = rows.findIndex((row) => row.kind === 'roll' && row.key === system.siteRoll && !row.pending);
  const note = at < 0 ? undefined : rows[at + 1];
  return note?.kind === 'note'
    ? { site: { name: note.label, about: note.text.replace(/ ?Here: .*$/, '') } }
    : {};
}

export function summarise(parts: Parts): Summary {
  const { system, camp, script, record, sections, done } = parts;
  const { night } = camp;
  const linesOf = new Map(camp.party.map(({ id }) => [id, [] as Line[]]));
  for (const line of record.lines) for (const id of line.who) linesOf.get(id)?.push(line);

  const warnings = sections
    .flatMap(({ rows }) => rows)
    .filter((row) => row.kind === 'warning')
    .map(({ text, allow }) => (allow?.allowed ? `${text} Allowed by the GM.` : text));

  return {
    system: { id: system.id, name: system.name },
    campaign: night.campaign ?? '',
    day: night.day ?? null,
    rest: script.rest,
    setting: script.setting,
    ...siteOf(parts),
    season: night.season,
    weather: night.weather,
    weatherEffects: script.weatherEffects,
    log: sections.flatMap(({ rows }, index) =>
      rows.flatMap((row) => logEntries(row, script.sections[index]?.logged ?? false)),
    ),
    fire: night.stay ? null : record.campfire,
    watches: camp.watches,
    encounters: [...record.encounters.values()],
    tallyTitle: script.tally.title,
    members: camp.party.map((member) => summariseMember(parts, member, linesOf.get(member.id) ?? [])),
    lines: record.lines.map(saidOnce),
    supplies: record.supplies,
    warnings,
    done,
  };
}
