import { isDeepStrictEqual } from 'node:util';
import type { RULES } from '../../src-shared/contract/rules.ts';
import { nightSchema, type Night } from '../../src-shared/night.ts';
import { Refusal, within } from '../../src-shared/refusal.ts';
import { validate } from '../../src-shared/validate.ts';
import { decodeText } from '../roster/text.ts';
import { checkProfile, checkRulings, rowsOf } from '../rules/engine/house-rules.ts';
import type { System } from '../rules/engine/system.ts';
import { systemFor } from '../rules/systems.ts';
import type { Db } from '../store/database.ts';
import {
  readProfile,
  readRulings,
  readSettings,
  writeRuling,
  writeSettings,
  writeTable,
} from '../store/settings.ts';
import { fileNameFor } from './file-names.ts';
import type { Handlers } from './handlers.ts';
import { asJsonFile, parseJson } from './json-file.ts';
import { restartNight } from './tonight.ts';

type HouseRules = Pick<Night, 'rulings' | 'profile'>;

/** A house-rule file is those three fields of a night file. */
const fileSchema = nightSchema.pick({ system: true, rulings: true, profile: true });

function inForce(db: Db): HouseRules & { system: System } {
  const system = systemFor(readSettings(db).system);
  return { system, rulings: readRulings(db, system.id), profile: readProfile(db, system.id) };
}

/** Stores only what differs from the system's own. */
function adopt(db: Db, system: System, { rulings, profile }: HouseRules) {
  checkRulings(system, rulings);
  checkProfile(system, profile);
  for (const { key } of system.rulings) writeRuling(db, system.id, key, rulings[key] ?? null);
  for (const table of system.tables) {
    const rows = rowsOf(table, profile);
    writeTable(db, system.id, table.id, isDeepStrictEqual(rows, table.rows) ? null : rows);
  }
}

export const houseRules: Handlers<typeof RULES> = {
  'rules/read'({ db }) {
    const { system, ...houseRules } = inForce(db);
    const { id, name, blurb, source, rules, rulings, tables, sheet, stateFields } = system;
    return {
      rulebook: { id, name, blurb, source, rules, rulings, tables, sheet, stateFields },
      ...houseRules,
    };
  },

  'rules/system'(db, { system }) {
    const { name } = systemFor(system);
    const settings = readSettings(db);
    if (system !== settings.system) restartNight(db);
    writeSettings(db, { ...settings, system });
    return `changing to ${name}`;
  },

  'rules/ruling'(db, { key, value }) {
    const { system, rulings, profile } = inForce(db);
    adopt(db, system, { profile, rulings: { ...rulings, [key]: value } });
    return 'ruling';
  },

  'rules/table'(db, { id, rows }) {
    const { system, rulings, profile } = inForce(db);
    const { [id]: replaced, ...others } = profile;
    adopt(db, system, { rulings, profile: rows ? { ...others, [id]: rows } : others });
    return 'house rule';
  },

  'rules/reset'(db) {
    adopt(db, inForce(db).system, { rulings: {}, profile: {} });
    return 'resetting the rules';
  },

  'rules/export'({ db, host }) {
    const { system, rulings, profile } = inForce(db);
    const whole = {
      system: system.id,
      rulings: Object.fromEntries(system.rulings.map(({ key, usually }) => [key, rulings[key] ?? usually])),
      profile: Object.fromEntries(system.tables.map((table) => [table.id, rowsOf(table, profile)])),
    };
    return host.save(fileNameFor(system.name, ' house rules.json'), asJsonFile(whole));
  },

  'rules/import'(db, { file }) {
    within(file.name, () => {
      const { system } = inForce(db);
      const given = validate(fileSchema, parseJson(decodeText(Buffer.from(file.base64, 'base64'))));
      const theirs = systemFor(given.system);
      if (theirs !== system) {
        throw new Refusal(
          'bad-file',
          `these house rules are for ${theirs.name}, and the campaign uses ${system.name}.`,
        );
      }
      adopt(db, system, given);
    });
    return 'importing house rules';
  },
};
