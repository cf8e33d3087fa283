import * as z from 'zod/mini';
import { relayLimits } from '../../files/relay.ts';
import type { SeatStep } from '../../seats/view.ts';
import type { FromPhone } from './messages.ts';

const ticket = z.string();
/** The seat's own check takes anything, and says what is wrong with it. */
const step = z.custom<SeatStep>();
/** On one line, and with no mark that could turn the words beside it around. */
const name = z.string().check(z.maxLength(relayLimits.nameLength), z.regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u), z.trim());

const fromPhone: z.ZodMiniType<FromPhone> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('knock'), ticket, name, character: z.nullable(z.string()) }),
  z.object({ type: z.literal('act'), ticket, step }),
  z.object({ type: z.enum(['withdraw', 'leave']), ticket }),
  z.object({ type: z.literal('check'), id: z.number(), step }),
]);

/** Undefined for whatever is not a message. */
export function readMessage(text: string): FromPhone | undefined {
  try {
    return fromPhone.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
