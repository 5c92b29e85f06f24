import { z } from 'zod';
import type { Errand } from '../errand.ts';
import { idSchema } from '../member.ts';
import { ask, write } from './procedure.ts';

export interface Backup {
  id: string;
  /** In milliseconds since 1970. */
  time: number;
  occasion: 'opening' | 'nights' | 'upgrade' | 'restore' | 'moved';
}

export interface BackupPreview {
  name: string;
  system: string;
  day: number | null;
  rests: number;
  party: { name: string; hitPoints: string }[];
}

export const BACKUPS = {
  /** Newest first. `trouble` says why the last one failed, if it did. */
  'backups/list': ask({}).gives<{ folder: string; backups: Backup[]; trouble: string | null }>(),
  'backups/preview': ask({ id: idSchema }).gives<BackupPreview>(),
  'backups/restore': write({ id: idSchema }),
  'campaign/save-copy': ask({}).gives<Errand>(),

  /** For the campaign that would not open: its newest good backup, and whether a copy of it would. */
  'rescue/ways': ask({}).gives<{ backup: Backup | null; copy: boolean }>(),
  'rescue/take': write({ way: z.enum(['retry', 'backup', 'copy', 'leave']) }),
};
