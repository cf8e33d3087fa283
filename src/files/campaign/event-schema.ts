import * as z from 'zod/mini';
import {
  conditionEndings,
  type EventDetails,
  type EventType,
  type GameEvent,
  upkeepEnds,
} from '../../rules/state/events.ts';
import { anyNumberOf, fields, mustBe, oneOf, yesOrNo } from '../fields.ts';
import { saveSchema } from '../scenario/action-schema.ts';
import { pointSchema } from '../scenario/combatant-schema.ts';

const n = z.number(mustBe('a number'));
const text = z.string(mustBe('text'));

const who = fields({ id: text, name: text });
const sum = fields({ total: n, terms: anyNumberOf(fields({ value: n, label: text })) });
const roll = fields({ dice: text, faces: anyNumberOf(n), total: n });
const band = z.nullable(oneOf(['short', 'medium', 'long']));
const check = { who, roll: sum, dc: sum, made: yesOrNo };

type Shape<Details> = { [Field in keyof Details]-?: z.ZodMiniType<Details[Field]> };

const details: { [Type in EventType]: Shape<EventDetails[Type]> } = {
  initiative: { rolls: anyNumberOf(fields({ side: text, face: n })), sides: anyNumberOf(text) },
  round: { round: n },
  fightEnded: { rounds: n },
  attack: { who, mode: text, house: z.optional(yesOrNo), target: z.nullable(who), cost: n, hp: n },
  strike: { who, weapon: text, target: who },
  act: { who, action: text, target: z.nullable(who), cost: n, hp: n, usesLeft: z.nullable(n) },
  blow: { who, name: text, target: z.nullable(who) },
  noEffect: { who, action: text, target: z.nullable(who), why: text },
  beyondRange: { who, action: text, distance: n, range: n },
  attackRoll: { who, roll: sum, against: sum, psionic: yesOrNo, hit: yesOrNo, distance: z.nullable(n) },
  damageRoll: { who: z.nullable(who), roll, psionic: yesOrNo },
  psionicDamage: { who, amount: n, band, total: n, hp: n },
  wound: { who, amount: n, band, hp: n, excess: n },
  healed: { who, amount: n, hp: n, roll: z.nullable(roll) },
  soothed: { who, amount: n, total: n, roll: z.nullable(roll), bonus: n },
  save: { ...check, kind: saveSchema, against: z.nullable(text), toWake: yesOrNo },
  inflicted: { who, condition: text, rounds: z.nullable(n), losesTurns: yesOrNo, roll: z.nullable(roll) },
  conditionEnded: { who, condition: text, cause: oneOf(conditionEndings) },
  eachRound: { who, conditions: anyNumberOf(text), amount: n },
  coma: { who, psionicDamage: n, hp: n },
  down: { who },
  woke: { who, after: z.optional(n) },
  defense: { who, mode: text, house: z.optional(yesOrNo), cost: n, hp: n },
  defenseLapsed: { who, mode: text, house: z.optional(yesOrNo) },
  passed: { who, condition: z.nullable(text), turns: z.nullable(n) },
  waited: { who, speed: n },
  moved: { who, to: z.nullable(pointSchema) },
  advanced: { who, target: who, feet: n, to: pointSchema, distance: n },
  ability: { ...check, ability: text, target: z.nullable(who) },
  upkeepPaid: { who, ability: text, amount: n, hp: n },
  upkeepEnded: { who, ability: text, cause: oneOf(upkeepEnds) },
  rolled: { who, what: text, roll },
  psionicCheck: { ...check, accepted: yesOrNo },
  potential: { who, roll, maxAbilities: n, experienceBase: n },
  manifestCheck: check,
  manifested: {
    who,
    ability: text,
    faces: anyNumberOf(n),
    modes: anyNumberOf(text),
    houseModes: z.optional(anyNumberOf(text)),
  },
  levelUp: { who, level: n, hp: n },
  xp: { who, amount: n, xp: n, needed: n },
  rest: { seconds: n },
  sleep: { hours: n },
  added: { who, side: text },
  removed: { who },
  edited: {
    who,
    changes: anyNumberOf(fields({ field: text, from: z.optional(z.unknown()), to: z.optional(z.unknown()) })),
  },
  reordered: { who },
  freeRoll: { label: z.nullable(text), roll },
  note: { text },
};

const [first, ...others] = Object.entries(details).map(([type, shape]) => fields({ type: z.literal(type), ...shape }));

export const eventSchema = z.discriminatedUnion(
  'type',
  [first!, ...others],
  mustBe('an event that Ironwill knows'),
) as z.ZodMiniType as z.ZodMiniType<GameEvent>;
