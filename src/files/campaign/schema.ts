import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import type { Combatant, State } from '../../rules/state/state.ts';
import { stateVersion, targetings } from '../../rules/state/state.ts';
import { anyNumberOf, dice, fields, list, mustBe, name, oneOf, prose, whole, yesOrNo } from '../fields.ts';
import { actionSchema, bonusSchema, borneSchema, storedWeaponSchema } from '../scenario/action-schema.ts';
import { combatantSchema, pointSchema } from '../scenario/combatant-schema.ts';
import { houseRulesSchema } from '../scenario/house-rules-schema.ts';
import type { CampaignWithLog, Foe, LogEntry, PreparedEncounter } from './campaign.ts';
import { eventSchema } from './event-schema.ts';
import type { Known } from './known.ts';

// Play can carry a running total past the limits on what may be typed, and whatever was saved must open.
const count = whole(0, Number.MAX_SAFE_INTEGER);
const names = list(name, limits.combatants);

const combatant: z.ZodMiniType<Combatant> = fields({
  id: name,
  name,
  side: name,
  level: whole(1, limits.level),
  hp: whole(0, limits.hp),
  maxHp: whole(1, limits.hp),
  psionicDamage: count,
  coma: yesOrNo,
  unhealable: count,
  conditions: anyNumberOf(borneSchema),
  str: count,
  dex: count,
  strBonus: z.nullable(bonusSchema),
  dexBonus: z.nullable(bonusSchema),
  mind: count,
  cha: count,
  mindBonus: z.nullable(bonusSchema),
  chaBonus: z.nullable(bonusSchema),
  fortitudeModifier: bonusSchema,
  reflexModifier: bonusSchema,
  willModifier: bonusSchema,
  fearModifier: bonusSchema,
  mindless: yesOrNo,
  checked: yesOrNo,
  abilities: anyNumberOf(name),
  maxAbilities: count,
  modes: anyNumberOf(name),
  maintaining: anyNumberOf(fields({ ability: name, secondsLeft: count })),
  defense: z.nullable(name),
  experienceBase: count,
  xp: count,
  ac: bonusSchema,
  weapon: z.nullable(storedWeaponSchema),
  actions: list(actionSchema, limits.actions),
  usedToday: anyNumberOf(name),
  receivedToday: anyNumberOf(name),
  move: count,
  at: z.nullable(pointSchema),
  tactic: z.nullable(
    z.union(
      [oneOf(['best', 'sensible']), fields({ attack: names, defense: z.nullable(name), target: oneOf(targetings) })],
      mustBe('a tactic'),
    ),
  ),
  absent: yesOrNo,
  hidden: yesOrNo,
  class: prose,
  race: prose,
  notes: prose,
});

export const stateSchema: z.ZodMiniType<State> = fields({
  version: z.literal(stateVersion, mustBe(String(stateVersion))),
  combatants: list(combatant, limits.combatants),
  fight: z.nullable(
    fields({
      round: whole(1, Number.MAX_SAFE_INTEGER),
      begun: yesOrNo,
      sides: anyNumberOf(name),
      rolls: anyNumberOf(whole(0, 6)),
      turn: z.nullable(name),
      waiting: anyNumberOf(name),
      done: names,
    }),
  ),
  clock: count,
  nextId: count,
});

const sentences = anyNumberOf(z.string(mustBe('text')));

export const knownSchema: z.ZodMiniType<Known> = fields({
  met: anyNumberOf(
    fields({ id: name, name, number: count, calledBy: name, conditions: anyNumberOf(name), away: yesOrNo }),
  ),
  count,
  settled: count,
  namesUsed: anyNumberOf(name),
  round: count,
  ahead: sentences,
  log: anyNumberOf(fields({ number: count, sentences, heading: yesOrNo })),
});

const foeSchema: z.ZodMiniType<Foe> = fields({ id: name, sheet: combatantSchema, hitDice: z.optional(dice) });

export const encounterSchema: z.ZodMiniType<PreparedEncounter> = fields({
  id: name,
  name,
  notes: prose,
  combatants: list(combatantSchema, limits.combatants),
});

export const logEntrySchema: z.ZodMiniType<LogEntry> = fields({
  clock: count,
  events: anyNumberOf(eventSchema),
  note: z.optional(z.string(mustBe('text'))),
  hidden: z.optional(anyNumberOf(name)),
  beaten: z.optional(anyNumberOf(fields({ id: name, name, level: count }))),
});

export const campaignSchema: z.ZodMiniType<CampaignWithLog> = fields({
  campaign: fields({
    name,
    rules: houseRulesSchema,
    state: stateSchema,
    foes: anyNumberOf(foeSchema),
    encounters: anyNumberOf(encounterSchema),
    known: z.nullish(knownSchema),
  }),
  log: anyNumberOf(logEntrySchema),
});
