import * as z from 'zod/mini';
import { STRENGTHS } from '../match/strength.ts';
import { cupPlanSchema, teamSchema } from './cups.ts';
import { matchConfigShape } from './match-config.ts';
import { chatSchema, nameSchema } from './text.ts';

const tick = z.optional(z.int());

export const roomSettingsSchema = z.object({
  ...matchConfigShape,
  options: z.optional(matchConfigShape.options),
});
export type RoomSettings = z.infer<typeof roomSettingsSchema>;

const playerId = z.string();
const choice = z.optional(z.boolean());
const policySchema = z.object({
  listed: choice,
  locked: choice,
  chat: choice,
  generatedNames: choice,
});
export type PolicyChange = z.infer<typeof policySchema>;

export const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('configure'), ...roomSettingsSchema.shape }),
  z.object({ type: z.literal('sit'), seated: z.boolean() }),
  z.object({ type: z.literal('policy'), ...policySchema.shape }),
  z.object({ type: z.literal('addBot'), strength: z._default(z.enum(STRENGTHS), 'medium') }),
  z.object({ type: z.literal('remove'), playerId }),
  z.object({ type: z.literal('rename'), playerId, name: z.nullable(nameSchema) }),
  z.object({ type: z.literal('mute'), playerId, muted: z._default(z.boolean(), true) }),
  z.object({ type: z.literal('deleteLine'), id: z.string() }),
  z.object({ type: z.literal('handOver'), playerId }),
  z.object({ type: z.literal('cup'), ...cupPlanSchema.shape }),
  z.object({ type: z.literal('team'), playerId, team: teamSchema }),
  z.object({ type: z.literal('dealTeams') }),
  z.object({ type: z.literal('hold'), held: z._default(z.boolean(), true) }),
  z.object({ type: z.literal('skip'), round: z.optional(z.int()) }),
  z.object({ type: z.literal('endCup') }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('end') }),
  z.object({
    type: z.literal('restart'),
    mode: z.optional(z.string()),
    options: roomSettingsSchema.shape.options,
  }),
  z.object({ type: z.literal('input'), input: z.unknown(), tick }),
  z.object({ type: z.literal('pause'), tick }),
  z.object({ type: z.literal('resume') }),
  z.object({ type: z.literal('resign') }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('chat'), text: chatSchema }),
  z.object({
    type: z.literal('ping'),
    sentAt: z.number(),
    roundTripMs: z.optional(z.number().check(z.gte(0))),
    /** The page is out of sight. */
    hidden: z.optional(z.boolean()),
  }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
