/** Inputs for any procedure of the contract, made from its schema, so that a new one is tested unasked. */
import { z } from 'zod';
import { CONTRACT } from '../../src-shared/contract/index.ts';
import { knowingInputs } from './knowing-inputs.ts';

const TEXTS = ['', ' ', 'Wren', 'Maëlle 🐺', `O'Hara "<b>"`, 'a/b\\c', 'nul\0', '\ud83d', 'x'.repeat(120)];
const NONSENSE = [
  ...[null, true, 0, -1, 0.5, 999, 1e9, Number.MAX_SAFE_INTEGER, -1e308, NaN, Infinity, [], {}, [null], [[]]],
  ...[...TEXTS, '__proto__', 'constructor', '0', 'x'.repeat(30_000), JSON.parse('{"__proto__": {"a": 1}}')],
];

/** Every list and object within a value, itself included. */
function branchesOf(value, found = []) {
  if (!(value instanceof Object)) return found;
  found.push(value);
  for (const inner of Object.values(value)) branchesOf(inner, found);
  return found;
}

/** The ids and keys that the screen shows, by the name of what holds them. */
function idsOn(screen) {
  const ids = new Map();
  for (const [place, held] of branchesOf(screen).flatMap(Object.entries)) {
    const found = [held].flat().flatMap((it) => it?.id ?? it?.key ?? []);
    if (found.length > 0) ids.set(place, [...(ids.get(place) ?? []), ...found]);
  }
  return [...ids.values()];
}

function fitting(schema, ids, chance) {
  const inner = (schema) => fitting(schema, ids, chance);
  const some = (make) => Array.from({ length: (schema.minItems ?? 0) + chance.between(0, 2) }, make);
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return inner(chance.pick(options));
  if (schema.enum) return chance.pick(schema.enum);
  if ('const' in schema) return schema.const;

  switch (chance.pick([schema.type].flat())) {
    case 'boolean':
      return chance.oneIn(2);
    case 'integer':
    case 'number': {
      const { minimum = -1e9, maximum = 1e9 } = schema;
      const small = chance.between(0, 8) / (schema.type === 'number' ? chance.between(1, 3) : 1);
      return chance.oneIn(8) ? chance.pick([minimum, maximum]) : Math.min(Math.max(small, minimum), maximum);
    }
    case 'string':
      if (schema.pattern) return String(chance.between(0, 2));
      return chance.oneIn(4) ? chance.pick(TEXTS) : String(chance.pick(chance.pick(ids())));
    case 'array':
      return schema.prefixItems?.map(inner) ?? some(() => inner(schema.items));
    case 'object':
      return Object.fromEntries(
        schema.properties
          ? Object.entries(schema.properties)
              .filter(([key]) => schema.required?.includes(key) || chance.oneIn(4))
              .map(([key, field]) => [key, inner(field)])
          : some(() => [inner(schema.propertyNames), inner(schema.additionalProperties)]),
      );
    default:
      return null;
  }
}

const SCHEMAS = Object.fromEntries(
  Object.entries(CONTRACT).map(([name, { input }]) => [name, z.toJSONSchema(input, { io: 'input' })]),
);

/** An input that has a fair chance of being taken. */
export async function likelyInput(gm, name, chance) {
  const input = fitting(SCHEMAS[name], () => idsOn(gm.campaign), chance);
  return { ...input, ...(await knowingInputs(gm, chance)[name]?.(input)) };
}

/** A copy with one value, anywhere in it, dropped, repeated, misplaced or replaced by nonsense. */
export function spoiled(value, chance) {
  const holder = { value: structuredClone(value) };
  const branches = branchesOf(holder);
  const branch = chance.pick(branches);
  const key = chance.pick(Object.keys(branch)) ?? (Array.isArray(branch) ? 0 : chance.pick(TEXTS));
  if (chance.oneIn(8)) delete branch[key];
  else if (Array.isArray(branch) && chance.oneIn(3)) branch.push(branch[key]);
  else if (chance.oneIn(4)) branch[key] = structuredClone(chance.pick(Object.values(chance.pick(branches))));
  else branch[key] = structuredClone(chance.pick(NONSENSE));
  return holder.value;
}
