import { z } from 'zod';
import { LIMITS } from '../limits.ts';

export interface Procedure<Input extends z.ZodType = z.ZodType, Result = unknown> {
  /** An edit is one transaction and one undo step. A write changes a campaign by other means. */
  kind: 'edit' | 'write' | 'ask';
  input: Input;
  /** Only carries the type. */
  result?: Result;
}

export const edit = <Shape extends z.ZodRawShape>(shape: Shape) =>
  ({ kind: 'edit', input: z.strictObject(shape) }) as const satisfies Procedure;

export const write = <Shape extends z.ZodRawShape>(shape: Shape) =>
  ({ kind: 'write', input: z.strictObject(shape) }) as const satisfies Procedure;

/** Leaves the open campaign's data alone: `ask(shape).gives<Result>()`. */
export const ask = <Shape extends z.ZodRawShape>(shape: Shape) => ({
  gives: <Result = void>(): Procedure<z.ZodObject<Shape, z.core.$strict>, Result> & { kind: 'ask' } => ({
    kind: 'ask',
    input: z.strictObject(shape),
  }),
});

/** A file that the GM picked, dropped or pasted. */
export const uploadSchema = z.strictObject({
  name: z.string().max(1024),
  base64: z.string().max(Math.ceil(LIMITS.fileBytes / 3) * 4),
});
