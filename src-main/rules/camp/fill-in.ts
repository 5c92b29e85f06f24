import type { Field } from '../../../src-shared/field.ts';
import type { Binding } from '../engine/choices.ts';

export interface FilledIn<T> extends Binding<T | null> {
  value: T;
  follows?: Field['follows'];
}

/**
 * A choice that the plan may leave open. It is then `plain` in a night file,
 * and under `fillIn` whatever the panels suggest, until the GM changes it.
 */
export function filledIn<T>(
  { fillIn }: { fillIn: boolean },
  binding: Binding<T | null>,
  { what, plain, suggested }: { what: string; plain: T; suggested: T },
): FilledIn<T> {
  if (!fillIn) return { ...binding, value: binding.value ?? plain };
  return {
    ...binding,
    value: binding.value ?? suggested,
    follows: { what, changed: binding.value !== null },
  };
}
