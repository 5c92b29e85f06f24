import { diceEntrySchema } from '../entries.ts';
import { keySchema, scalarSchema, shiftsSchema, valueSchema } from '../night.ts';
import { edit } from './procedure.ts';

export const TONIGHT = {
  'tonight/watches': edit({ watches: shiftsSchema }),
  'tonight/arrange': edit({}),
  'tonight/choose': edit({ key: keySchema, value: valueSchema }),
  'tonight/dice': edit({ key: keySchema, entry: diceEntrySchema }),
  /** Null takes the overruling back. */
  'tonight/overrule': edit({ key: keySchema, value: scalarSchema.nullable() }),
  'tonight/roll': edit({}),
  'tonight/restart': edit({}),
  /** Names the night, so that a second press cannot end the next one. */
  'tonight/break': edit({ id: keySchema }),
};
