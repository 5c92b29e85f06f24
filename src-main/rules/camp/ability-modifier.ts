/** Fifth edition's modifier for an ability score. */
export const abilityModifier = (score: number) => Math.floor((score - 10) / 2);
