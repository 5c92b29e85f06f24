export const CALL = 'emberwatch:call';
export const NEWS = 'emberwatch:news';
