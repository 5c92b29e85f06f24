import {
  CONTRACT,
  requestSchema,
  type Contract,
  type Name,
  type Reply,
  type Request,
} from '../../src-shared/contract/index.ts';
import type { Procedure } from '../../src-shared/contract/procedure.ts';
import { Refusal } from '../../src-shared/refusal.ts';
import { checkBulk, validate } from '../../src-shared/validate.ts';
import type { Db } from '../store/database.ts';
import { diskFault } from '../store/disk-fault.ts';
import { codeOf, isDamage } from '../store/integrity.ts';
import { undoably } from '../store/undo.ts';
import { pool } from '../workers/pool.ts';
import { backups } from './backups.ts';
import { campaigns } from './campaigns.ts';
import { groups } from './groups.ts';
import type { Handlers } from './handlers.ts';
import { houseRules } from './house-rules.ts';
import { journal } from './journal.ts';
import { journey } from './journey/index.ts';
import { odds } from './odds.ts';
import { party } from './party.ts';
import { planner } from './planner/index.ts';
import { roster } from './roster.ts';
import { hideChangedEncounters } from './today.ts';
import { tonight } from './tonight.ts';
import type { Workspace } from './workspace.ts';

const HANDLERS: Handlers<Contract> = {
  ...campaigns,
  ...backups,
  ...party,
  ...groups,
  ...tonight,
  ...odds,
  ...houseRules,
  ...roster,
  ...journal,
  ...journey,
  ...planner,
};
const REMEMBERED_WRITES = 200;
const TRAVEL: Name = 'journey/travel';

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const code = codeOf(error);
  if (/SQLITE_FULL|ENOSPC/.test(code)) {
    return new Refusal('not-saved', 'That was not saved: the disk is full. Make some room, and do it again.');
  }
  if (isDamage(error)) {
    return new Refusal(
      'not-saved',
      'The campaign’s file is damaged. Restore it from “Backups” in the campaign’s menu.',
    );
  }
  const fromDisk =
    /SQLITE_(IOERR|READONLY|CANTOPEN)/.test(code) || (error instanceof Error && 'errno' in error);
  if (fromDisk) return new Refusal('not-saved', `That was not saved: ${diskFault(error)}.`);
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  return new Refusal('internal', `Emberwatch hit a fault, and changed nothing: ${cause}`);
}

export function refusing(error: unknown): Reply {
  const { code, onScreen } = asRefusal(error);
  return { ok: false, code, message: onScreen };
}

/** Answers the requests of every window, whichever transport they come through. It never throws. */
export function answerer(workspace: Workspace): (request: unknown) => Promise<Reply> {
  const applied = new Set<string>();

  async function perform({ id, revision, name, input }: Request): Promise<unknown> {
    if (!Object.hasOwn(CONTRACT, name))
      throw new Refusal('not-found', 'This window is from another version of Emberwatch. Reload it.');
    const procedure: Procedure = CONTRACT[name as Name];
    // The types tie each handler to its own procedure, but cannot follow a name that is known only now.
    const handler = HANDLERS[name as Name] as (on: Workspace | Db, input: unknown) => unknown;
    checkBulk(input);
    const checked = validate(procedure.input, input, [name]);
    if (procedure.kind === 'ask') return handler(workspace, checked);

    if (applied.has(id)) return undefined;
    if (!workspace.isCurrent(revision)) {
      throw new Refusal(
        'stale',
        'The campaign had changed, so that was not applied. The screen is now up to date.',
      );
    }
    pool.giveWay();
    if (name === TRAVEL) workspace.campaign.backups.beforeTravel();
    if (procedure.kind === 'write') await handler(workspace, checked);
    else
      workspace.change((db) =>
        undoably(db, () => {
          const label = handler(db, checked) as string;
          hideChangedEncounters(db);
          return label;
        }),
      );

    pool.giveWay();
    applied.add(id);
    const [oldest] = applied;
    if (oldest && applied.size > REMEMBERED_WRITES) applied.delete(oldest);
    return undefined;
  }

  return async (message) => {
    let seen = workspace.revision;
    let reply: Reply;
    try {
      const request = validate(requestSchema, message);
      seen = request.revision;
      reply = { ok: true, value: await perform(request) };
    } catch (error) {
      if (isDamage(error)) workspace.noteDamage();
      reply = refusing(error);
    }
    // Work that a change has dropped answers null, and that change's own reply has the screen.
    const wasDropped = reply.ok && reply.value === null;
    return seen === workspace.revision || wasDropped ? reply : { ...reply, screen: workspace.screen };
  };
}
