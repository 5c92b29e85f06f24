export const JOURNEY = {};
