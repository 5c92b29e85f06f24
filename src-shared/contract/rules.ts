import type { Errand } from '../errand.ts';
import { idSchema } from '../member.ts';
import { profileSchema, scalarSchema, type Night } from '../night.ts';
import type { Rulebook } from '../rulebook.ts';
import { ask, edit, uploadSchema } from './procedure.ts';

export const RULES = {
  'rules/read': ask({}).gives<{ rulebook: Rulebook } & Pick<Night, 'rulings' | 'profile'>>(),
  'rules/system': edit({ system: idSchema }),
  'rules/ruling': edit({ key: idSchema, value: scalarSchema }),
  /** Null goes back to the original rows. */
  'rules/table': edit({ id: idSchema, rows: profileSchema.valueType.nullable() }),
  'rules/reset': edit({}),
  'rules/export': ask({}).gives<Errand>(),
  'rules/import': edit({ file: uploadSchema }),
};
