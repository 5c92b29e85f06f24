import type { PARTY } from '../../src-shared/contract/party.ts';
import { LIMITS } from '../../src-shared/limits.ts';
import { completeMember, type PartyMember, type Sheet } from '../../src-shared/member.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import { signed } from '../../src-shared/text.ts';
import { suggestTraits } from '../../src-shared/traits.ts';
import { clamp } from '../rules/engine/dice.ts';
import { systemFor } from '../rules/systems.ts';
import type { Db } from '../store/database.ts';
import { readParty, writeParty } from '../store/party.ts';
import { readSettings } from '../store/settings.ts';
import { readUnfed, writePlan, writeUnfed } from '../store/tonight.ts';
import { chargeToBattle, killInBattle } from './battle-damage.ts';
import { forgetAbsentees, playTonight } from './draft.ts';
import type { Handlers } from './handlers.ts';
import { newMemberId } from './ids.ts';

function find(party: PartyMember[], id: string): PartyMember {
  const member = party.find((member) => member.id === id);
  if (!member) throw new Refusal('not-found', 'That member is no longer in the party.');
  return member;
}

export function saveParty(db: Db, party: PartyMember[]) {
  if (party.length > LIMITS.members)
    throw new Refusal('bad-input', `A party holds at most ${LIMITS.members} members.`);
  for (const { name, hp, maxHp } of party) {
    if (hp !== null && maxHp !== null && hp > maxHp) {
      throw new Refusal('bad-input', `${name} cannot have ${hp} hit points with a maximum of ${maxHp}.`);
    }
  }
  writeParty(db, party);
  forgetAbsentees(db);
}

export function newcomer(sheet: Sheet, id = newMemberId()): PartyMember {
  const traits = sheet.traits ?? suggestTraits(sheet.ancestry ?? '', sheet.class ?? '');
  return { ...completeMember(id, { ...sheet, traits }), status: 'present' };
}

/** A level gained or lost brings its Hit Die with it. */
const hitDiceAt = (level: number, member: PartyMember) =>
  clamp(member.hitDiceLeft + level - member.level, 0, Math.max(level, member.hitDiceLeft));

function editMember(db: Db, id: string, edit: (member: PartyMember) => Sheet): PartyMember {
  const party = readParty(db);
  const member = find(party, id);
  const sheet = edit(member);
  const edited = { ...member, ...completeMember(id, { ...member, ...sheet }) };
  if (edited.hitDiceLeft === member.hitDiceLeft) edited.hitDiceLeft = hitDiceAt(edited.level, member);
  // A lowered maximum brings the hit points down with it, unless they were typed too.
  if (sheet.hp === undefined && edited.hp !== null)
    edited.hp = Math.min(edited.hp, edited.maxHp ?? edited.hp);

  if (member.hp !== null && edited.hp !== null && sheet.hp !== undefined && member.hp !== edited.hp) {
    const { camp, report } = playTonight(db);
    const plan = chargeToBattle(camp.night, report.summary.encounters, id, member.hp - edited.hp);
    if (plan) writePlan(db, camp.night.system, plan);
  }
  saveParty(db, party.with(party.indexOf(member), edited));
  return edited;
}

/** Whoever dies in a fight stays in the night until dawn, with the wood they gathered and the watch they stood. */
function fallsInBattle(db: Db, id: string): boolean {
  const { camp, report } = playTonight(db);
  const plan = killInBattle(camp.night, report.summary.encounters, id);
  if (plan) writePlan(db, camp.night.system, plan);
  return plan !== null;
}

export const party: Handlers<typeof PARTY> = {
  'party/add'(db, { sheet }) {
    saveParty(db, [...readParty(db), newcomer(sheet)]);
    return `adding ${sheet.name}`;
  },

  'party/edit'(db, { id, sheet }) {
    const { name } = editMember(db, id, () => sheet);
    const fields = Object.keys(sheet);
    const only = (...some: string[]) => fields.every((field) => some.includes(field));
    return `${name}’s ${only('hp', 'maxHp') ? 'hit points' : only('gear') ? 'gear' : 'sheet'}`;
  },

  'party/wound'(db, { id, by }) {
    const { stateFields } = systemFor(readSettings(db).system);
    const { name } = editMember(db, id, ({ name, hp, maxHp, state }) => {
      if (hp === null)
        throw new Refusal('bad-input', `${name}’s hit points are unknown. Type them first, as 9 or 9/14.`);
      const temporaryHp = stateFields.some(({ key }) => key === 'temporaryHp')
        ? Number(state.temporaryHp ?? 0)
        : 0;
      const absorbed = clamp(-by, 0, temporaryHp);
      return {
        hp: clamp(hp + by + absorbed, 0, maxHp ?? LIMITS.hitPoints),
        ...(absorbed > 0 && { state: { ...state, temporaryHp: temporaryHp - absorbed } }),
      };
    });
    return `${name} ${signed(by)} HP`;
  },

  'party/status'(db, { id, status }) {
    const party = readParty(db);
    const member = Object.assign(find(party, id), { status });
    const fell = status === 'dead' && fallsInBattle(db, id);
    if (!fell) saveParty(db, party);
    return `marking ${member.name} ${status}`;
  },

  'party/unfed'(db, { id, unfed }) {
    const { name } = find(readParty(db), id);
    writeUnfed(db, [...readUnfed(db).filter((other) => other !== id), ...(unfed ? [id] : [])]);
    return `${name} ${unfed ? 'going hungry' : 'eating'}`;
  },

  'party/move'(db, { id, to }) {
    const party = readParty(db);
    const member = find(party, id);
    const others = party.filter((other) => other !== member);
    saveParty(db, others.toSpliced(party.indexOf(find(party, to)), 0, member));
    return `moving ${member.name}`;
  },

  'party/remove'(db, { id }) {
    const party = readParty(db);
    const member = find(party, id);
    saveParty(
      db,
      party.filter((other) => other !== member),
    );
    return `removing ${member.name}`;
  },
};
