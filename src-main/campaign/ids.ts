import { randomBytes } from 'node:crypto';

/** Ids never derive from names. Members' ids appear in night files, so they are short. */
export const newMemberId = () => `m${randomBytes(5).toString('hex')}`;

export const newRowId = () => `r${randomBytes(5).toString('hex')}`;

export const newSeed = () => randomBytes(8).toString('hex');
