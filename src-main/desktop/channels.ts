export const CALL = 'emberwatch:call';
export const NEWS = 'emberwatch:news';
/** The players' window asks on this to be shown its screen, and hears each new one. */
export const PLAYERS = 'emberwatch:players';
