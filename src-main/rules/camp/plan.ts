import { z } from 'zod';
import { LIMITS } from '../../../src-shared/limits.ts';
import { idSchema } from '../../../src-shared/member.ts';
import { NIGHT_HOURS } from '../../../src-shared/vocabulary.ts';
import type { Mention } from '../engine/mentions.ts';

const encounterSchema = z.strictObject({
  name: z.string().max(LIMITS.nameLength).default(''),
  /** These two are absent until the GM decides. */
  animal: z.boolean().optional(),
  battle: z.boolean().optional(),
  /** Below 0 for a member who was healed more than hurt. */
  damage: z.record(idSchema, z.int().min(-LIMITS.hitPoints).max(LIMITS.hitPoints)).default({}),
});

export const EXTRA_ENCOUNTERS = Array.from({ length: LIMITS.encounters - 1 }, (_, index) =>
  String(index + 2),
);

/** The part of a plan that is the same under any system with a fire and encounters. */
export const campPlanSchema = z.object({
  carriedWood: z.int().min(0).max(999).default(0),
  encounter: encounterSchema.prefault({}),
  /** Keyed by number, so that removing one leaves the dice of the others alone. */
  moreEncounters: z.partialRecord(z.enum(EXTRA_ENCOUNTERS), encounterSchema).default({}),
  fallen: z.record(idSchema, z.enum(['recovers', 'down', 'dead'])).default({}),
  ended: z
    .strictObject({ hour: z.int().min(0).max(NIGHT_HOURS), recovery: z.boolean().default(true) })
    .optional(),
});

export type CampPlan = z.output<typeof campPlanSchema>;
export type EncounterPlan = CampPlan['encounter'];

export const CAMP_MENTIONS: Mention[] = [
  { at: 'encounter.damage.*', key: 'member' },
  { at: 'moreEncounters.*.damage.*', key: 'member' },
  { at: 'fallen.*', key: 'member' },
];

/** The rolled encounter and the added ones, by number. */
export function encountersIn(plan: CampPlan): Map<number, EncounterPlan> {
  const more = Object.entries(plan.moreEncounters).flatMap(([number, it]) =>
    it ? [[+number, it] as const] : [],
  );
  return new Map([[1, plan.encounter], ...more]);
}

export const hoursInCamp = (plan: CampPlan) => plan.ended?.hour ?? NIGHT_HOURS;
