import type { Backup } from '../../src-shared/contract/backups.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const whenOf = ({ time }: Backup) => WHEN.format(time);

export const OCCASION_TEXT: Record<Backup['occasion'], string> = {
  opening: 'On opening',
  nights: 'As nights passed',
  upgrade: 'Before an upgrade',
  restore: 'Before a restore',
  moved: 'When its file went missing',
};
