/** The list with the item added at its end, or taken out. */
export const toggled = <T>(list: readonly T[], item: T, on: boolean): T[] => [
  ...list.filter((other) => other !== item),
  ...(on ? [item] : []),
];
