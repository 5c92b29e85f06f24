import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import type { Backup, BackupPreview, BACKUPS } from '../../src-shared/contract/backups.ts';
import { Refusal, within } from '../../src-shared/refusal.ts';
import { hitPointsText } from '../../src-shared/text.ts';
import { foldLog, isReadOnly, logOf, openCampaignFile } from '../store/campaign-file.ts';
import type { Db } from '../store/database.ts';
import { countRests } from '../store/rests.ts';
import { Shelf } from '../store/shelf.ts';
import { forgetHistory } from '../store/undo.ts';
import type { Desk } from './desk.ts';
import { EXTENSION, fileNameFor, freeCampaignPath } from './file-names.ts';
import type { Handlers } from './handlers.ts';
import { firstScreenOf } from './open-campaign.ts';

const UNUSABLE = 'That backup cannot be used';

function previewOf(db: Db): BackupPreview {
  const { name, party, tonight } = firstScreenOf(db);
  const { day, system } = tonight.report.summary;
  const members = party.map(({ name, hp, maxHp }) => ({ name, hitPoints: hitPointsText(hp, maxHp) }));
  return { name, day, system: system.name, rests: countRests(db), party: members };
}

/**
 * Makes a checked and upgraded copy of a campaign beside `target`, and hands it to `use`, which may move it
 * there. The source is only read.
 */
function withCopy<T>(source: string, target: string, use: (copy: string, holds: BackupPreview) => T): T {
  const copy = `${target}.new`;
  const clear = () => [copy, logOf(copy)].forEach((file) => rmSync(file, { force: true }));
  mkdirSync(dirname(copy), { recursive: true });
  clear();
  try {
    // Flushed, since it may take the campaign's place. A plain copy would also keep a read-only mark.
    writeFileSync(copy, readFileSync(source), { flush: true });
    if (existsSync(logOf(source))) writeFileSync(logOf(copy), readFileSync(logOf(source)));
    const db = openCampaignFile(copy);
    let holds: BackupPreview;
    try {
      holds = previewOf(db);
      forgetHistory(db);
      foldLog(db);
    } finally {
      db.close();
    }
    return use(copy, holds);
  } finally {
    clear();
  }
}

function preview(shelf: Shelf, id: string): BackupPreview {
  const source = shelf.pathOf(id);
  return within(UNUSABLE, () => withCopy(source, join(shelf.folder, 'preview'), (_, holds) => holds));
}

function restore(desk: Desk, copy: string) {
  const { db, shelf } = desk.campaign;
  shelf.addAtOnce(db, 'restore');
  // If this fails, so does the restore: a log left behind would be applied to the restored file.
  foldLog(db);
  desk.shut();
  try {
    renameSync(copy, db.name);
  } finally {
    desk.resume(db.name);
  }
}

function newestGood(shelf: Shelf): Backup | null {
  const opens = ({ id }: Backup) => {
    try {
      return Boolean(preview(shelf, id));
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  return shelf.list().find(opens) ?? null;
}

/** The file that would not open stays as it is, in case it can be mended. */
function openAsNew(desk: Desk, source: string, name: string) {
  const path = freeCampaignPath(desk.folder, name);
  within(source, () => withCopy(source, path, (copy) => renameSync(copy, path)));
  desk.open(path);
}

export const backups: Handlers<typeof BACKUPS> = {
  async 'backups/list'({ campaign }) {
    await campaign.backingUp;
    return { folder: campaign.shelf.folder, backups: campaign.shelf.list(), trouble: campaign.backupTrouble };
  },

  'backups/preview': ({ campaign }, { id }) => preview(campaign.shelf, id),

  'backups/restore'(desk, { id }) {
    const { db, shelf } = desk.campaign;
    const source = shelf.pathOf(id);
    desk.campaign.checkInPlace();
    within(UNUSABLE, () => withCopy(source, db.name, (copy) => restore(desk, copy)));
  },

  'campaign/save-copy': ({ campaign: { db, screen }, host }) =>
    host.save(fileNameFor(screen.name, ` copy${EXTENSION}`), db.serialize()),

  'rescue/ways'({ trouble, folder }) {
    if (!trouble) return { backup: null, copy: false };
    return { backup: newestGood(new Shelf(folder, trouble.path)), copy: isReadOnly(trouble.path) };
  },

  'rescue/take'(desk, { way }) {
    if (!desk.trouble) throw new Refusal('not-ready', 'No campaign has failed to open.');
    const { path } = desk.trouble;
    const { name } = parse(path);
    if (way === 'leave') return desk.dismissTrouble();
    if (way === 'retry') return desk.open(path);
    if (way === 'copy') {
      if (!isReadOnly(path)) throw new Refusal('not-ready', 'A copy of that file would not open either.');
      return openAsNew(desk, path, `${name} copy`);
    }
    const shelf = new Shelf(desk.folder, path);
    const backup = newestGood(shelf);
    if (!backup) throw new Refusal('not-found', 'That campaign has no good backup on this computer.');
    openAsNew(desk, shelf.pathOf(backup.id), `${name} restored`);
  },
};
