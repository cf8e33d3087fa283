import * as z from 'zod/mini';
import type { EventDetails, EventType, GameEvent } from '../../rules/state/events.ts';
import { anyNumberOf, fields, mustBe, oneOf, yesOrNo } from '../fields.ts';
import { pointSchema } from '../scenario/combatant-schema.ts';

const n = z.number(mustBe('a number'));
const text = z.string(mustBe('text'));

const who = fields({ id: text, name: text });
const sum = fields({ total: n, terms: anyNumberOf(fields({ value: n, label: text })) });
const roll = fields({ dice: text, faces: anyNumberOf(n), total: n });
const band = z.nullable(oneOf(['short', 'medium', 'long']));
const check = { who, roll: sum, dc: sum, made: yesOrNo };

type Shape<Details> = { [Field in keyof Details]: z.ZodMiniType<Details[Field]> };

const details: { [Type in EventType]: Shape<EventDetails[Type]> } = {
  initiative: { rolls: anyNumberOf(fields({ side: text, face: n })), sides: anyNumberOf(text) },
  round: { round: n },
  fightEnded: { rounds: n },
  attack: { who, mode: text, target: z.nullable(who), cost: n, hp: n },
  strike: { who, weapon: text, target: who },
  attackRoll: { who, roll: sum, against: sum, psionic: yesOrNo, hit: yesOrNo, distance: z.nullable(n) },
  damageRoll: { who, roll, psionic: yesOrNo },
  psionicDamage: { who, amount: n, band, total: n, hp: n },
  wound: { who, amount: n, band, hp: n, excess: n },
  healed: { who, amount: n, hp: n, roll: z.nullable(roll) },
  soothed: { who, amount: n, total: n, roll: z.nullable(roll), bonus: n },
  save: { ...check, against: oneOf(['stun', 'fear', 'coma']) },
  stunned: { who, turns: n },
  afraid: { who, turns: n, roll },
  coma: { who, psionicDamage: n, hp: n },
  down: { who },
  woke: { who },
  defense: { who, mode: text, cost: n, hp: n },
  defenseLapsed: { who, mode: text },
  passed: { who, stunned: n, afraid: n },
  waited: { who, speed: n },
  moved: { who, to: z.nullable(pointSchema) },
  ability: { ...check, ability: text, target: z.nullable(who) },
  upkeepPaid: { who, ability: text, amount: n, hp: n },
  upkeepEnded: { who, ability: text, cause: oneOf(['dropped', 'out', 'sleep', 'spent']) },
  rolled: { who, what: text, roll },
  psionicCheck: { ...check, accepted: yesOrNo },
  potential: { who, roll, maxAbilities: n, experienceBase: n },
  manifestCheck: check,
  manifested: { who, ability: text, faces: anyNumberOf(n), modes: anyNumberOf(text) },
  levelUp: { who, level: n, hp: n },
  xp: { who, amount: n, xp: n, needed: n },
  rest: { seconds: n },
  sleep: { hours: n },
  added: { who, side: text },
  removed: { who },
  edited: { who, fields: anyNumberOf(text) },
  reordered: { who },
};

const [first, ...others] = Object.entries(details).map(([type, shape]) => fields({ type: z.literal(type), ...shape }));

export const eventSchema = z.discriminatedUnion(
  'type',
  [first!, ...others],
  mustBe('an event that Ironwill knows'),
) as z.ZodMiniType as z.ZodMiniType<GameEvent>;
