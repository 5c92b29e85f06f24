import { Refusal } from '../../src-shared/refusal.ts';

export const asJsonFile = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('bad-file', `not valid JSON: ${(error as SyntaxError).message.replace(/\s+/g, ' ')}`);
  }
}
