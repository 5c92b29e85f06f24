import type { JOURNEY } from '../../../src-shared/contract/journey.ts';
import type { Handlers } from '../handlers.ts';

export const journey: Handlers<typeof JOURNEY> = {};
