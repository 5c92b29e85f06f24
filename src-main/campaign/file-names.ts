import { existsSync } from 'node:fs';
import { join } from 'node:path';
import filenamify from 'filenamify';
import { logOf } from '../store/campaign-file.ts';

/** A name that every file system accepts, with room left for the ending. */
export const fileNameFor = (title: string, ending: string) =>
  `${filenamify(title, { replacement: '-', maxLength: 50 })}${ending}`;

export const EXTENSION = '.emberwatch';
export const campaignsFolder = (dataFolder: string) => join(dataFolder, 'campaigns');

/** A path for a new campaign, which is never that of another, nor of one that left its log behind. */
export function freeCampaignPath(dataFolder: string, name: string, copy = 1): string {
  const path = join(
    campaignsFolder(dataFolder),
    fileNameFor(name, `${copy > 1 ? ` ${copy}` : ''}${EXTENSION}`),
  );
  return existsSync(path) || existsSync(logOf(path)) ? freeCampaignPath(dataFolder, name, copy + 1) : path;
}
