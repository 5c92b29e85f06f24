import type { Control } from '../../src-shared/field.ts';
import { FALLS, WINDS } from '../../src-shared/journey.ts';
import { capitalised } from '../../src-shared/text.ts';
import { SEASONS, SKIES } from '../../src-shared/vocabulary.ts';
import { WIND_NAMES } from '../../src-shared/weather-text.ts';

type Select = Extract<Control, { kind: 'select' }>;

export const among = <Word extends string>(words: readonly Word[], names?: Record<Word, string>): Select => ({
  kind: 'select',
  options: words.map((value) => ({ value, label: capitalised(names?.[value] ?? value) })),
});

export const asButtons = (select: Select): Select => ({ ...select, buttons: true });

export const SEASON = among(SEASONS);
export const SKY = among(SKIES);
export const FALL = among(FALLS);
export const WIND = among(WINDS, WIND_NAMES);
