import * as z from 'zod/mini';
import { candidateSchema, stepSchema } from './step.ts';

export const hintQuestionSchema = z.object({
  kind: z.literal('hint'),
  digits: z.string(),
  solution: z.string(),
  /** By cell, a mask of the candidates that the player has rightly struck. */
  struck: z.array(z.int()),
});
export type HintQuestion = z.infer<typeof hintQuestionSchema>;

/** The server's answer: a wrong entry, a deduction, or a cell's digit when it knows of neither. */
export const adviceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('mistake'), ...candidateSchema.shape }),
  z.object({ kind: z.literal('step'), step: stepSchema }),
  z.object({ kind: z.literal('stuck'), ...candidateSchema.shape }),
]);
export type Advice = z.infer<typeof adviceSchema>;
