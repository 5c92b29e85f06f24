import type { Backup, BackupPreview } from '../../src-shared/contract/backups.ts';
import { counted, listed } from '../../src-shared/text.ts';

export const whenOf = ({ time }: Backup) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const fileNameOf = (path: string) => path.replace(/^.*[\\/]|\.emberwatch$/gi, '');

const MOST_NAMED = 12;

/** Such as "day 45, with Ash and Bryn". */
export function holdsText({ day, party }: BackupPreview): string {
  const names = party.map(({ name }) => name);
  const shown =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED), counted(names.length - MOST_NAMED, 'other')]
      : names;
  return `${day === null ? 'the campaign' : `day ${day}`}, with ${listed(shown) || 'nobody in the party'}`;
}

export const OCCASION_TEXT: Record<Backup['occasion'], string> = {
  opening: 'On opening',
  nights: 'During play',
  closing: 'On closing',
  travel: 'Before a trip',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
  moved: 'When its file went missing',
  replaced: 'Before an older version replaced it',
};
