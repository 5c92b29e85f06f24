import { completeMember, type PartyMember, type Sheet } from '../../src-shared/member.ts';
import type { Status } from '../../src-shared/vocabulary.ts';
import { replaceAll, sql, type Db } from './database.ts';

type MemberRow = {
  id: string;
  status: Status;
  name: string;
  hp: number | null;
  max_hp: number | null;
  sheet: string;
};

/** Everyone, in party order, whether or not they are in camp. */
export const readParty = (db: Db): PartyMember[] =>
  sql<MemberRow>(db, 'SELECT * FROM members ORDER BY position')
    .all()
    .map(({ id, status, name, hp, max_hp: maxHp, sheet }) => ({
      ...completeMember(id, { ...(JSON.parse(sheet) as Sheet), name, hp, maxHp }),
      status,
    }));

export function writeParty(db: Db, party: readonly PartyMember[]) {
  const rows = party.map(({ status, ...member }, position) => {
    const { id, name, hp, maxHp, ...sheet } = completeMember(member.id, member);
    return { id, position, status, name, hp, max_hp: maxHp, sheet: JSON.stringify(sheet) };
  });
  replaceAll(db, 'members', rows);
}
