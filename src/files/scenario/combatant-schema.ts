import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import type { CombatantChanges, CombatantInput, TacticInput } from '../../rules/state/sheet.ts';
import type { Point } from '../../rules/state/state.ts';
import { targetings } from '../../rules/state/state.ts';
import { decimal, described, fields, list, mustBe, name, oneOf, prose, whole, yesOrNo } from '../fields.ts';
import { actionSchema, bonusSchema, borneSchema, weaponSchema } from './action-schema.ts';

const feet = decimal(-limits.feet, limits.feet);
const hitPoints = whole(0, limits.hp);
const score = whole(0, limits.score);
const turns = whole(0, limits.turns);
const abilityNames = list(name, limits.abilities);

export const pointSchema: z.ZodMiniType<Point> = z.tuple([feet, feet], mustBe('a point in feet, such as [10, 5]'));

const tacticSchema: z.ZodMiniType<TacticInput> = z.union(
  [
    oneOf(['best', 'sensible']),
    fields({
      attack: z.optional(z.union([name, list(name, 20)], mustBe('an attack mode or action, or a list of them'))),
      defense: z.optional(name),
      target: z.optional(oneOf(targetings)),
    }),
  ],
  mustBe('"best", "sensible", or the fields attack, defense and target'),
);

const sheet = fields({
  name,
  side: described(name, 'Those on one side are allies. The default is Party.'),
  level: described(whole(1, limits.level), "A monster's level is its Hit Dice."),
  hp: described(hitPoints, 'Hit points now.'),
  maxHp: described(whole(1, limits.hp), 'Healing stops here. The default is hp.'),
  psionicDamage: described(whole(0, limits.xp), 'Above hp, it means a coma.'),
  unhealable: described(hitPoints, 'HP paid for actions since the last sleep. Healing stops this far short of maxHp.'),
  str: score,
  strBonus: described(bonusSchema, 'In place of a STR score.'),
  dex: score,
  dexBonus: described(bonusSchema, 'In place of a DEX score.'),
  mind: score,
  mindBonus: described(bonusSchema, 'In place of a MIND score.'),
  cha: score,
  chaBonus: described(bonusSchema, 'In place of a CHA score.'),
  abilities: described(
    z.union([whole(0, limits.abilities), abilityNames], mustBe('a count, or a list of names')),
    'Names from the ability table, or a count of its first rows.',
  ),
  otherAbilities: described(abilityNames, 'Abilities that the table lacks. They count toward modes.'),
  maxAbilities: described(
    whole(0, limits.abilities),
    'The most that will ever manifest. The default is the number held.',
  ),
  modes: described(list(name, 2 * limits.modes), 'Modes held outright, whatever the count of abilities.'),
  checked: described(yesOrNo, 'Whether the one psionic check has been made.'),
  experienceBase: described(whole(1, limits.xp), 'It includes maxAbilities.'),
  xp: whole(0, limits.xp),
  ac: described(bonusSchema, 'Ascending Armor Class. The default is 10.'),
  weapon: weaponSchema,
  actions: described(list(actionSchema, limits.actions), 'What else they can do: spells, potions, a breath, a bow.'),
  move: described(whole(0, limits.feet), 'Feet in one advance. The default is 120.'),
  fortitudeModifier: described(bonusSchema, 'Added to FORT saves.'),
  reflexModifier: described(bonusSchema, 'Added to REF saves.'),
  willModifier: described(bonusSchema, 'Added to WILL saves.'),
  fearModifier: described(bonusSchema, 'Added to Presence saves, such as those against fear.'),
  mindless: described(yesOrNo, 'No psionic attack can touch the mindless.'),
  at: described(pointSchema, 'A position in feet.'),
  tactic: described(tacticSchema, 'How the lab plays this combatant.'),
  coma: yesOrNo,
  conditions: list(borneSchema, limits.conditions),
  usedToday: described(
    list(name, limits.usesPerDay * limits.actions),
    'Actions and abilities with a daily limit, once for each use.',
  ),
  receivedToday: described(abilityNames, 'Abilities that work once a day on a target, and have on them.'),
  stunned: described(turns, 'Turns still to lose.'),
  afraid: described(turns, 'Turns still to lose.'),
  defense: described(name, 'The defense mode that is up. The default is the best free one.'),
  maintaining: list(
    z.union([name, fields({ ability: name, secondsLeft: whole(1, limits.hours * 3600) })], mustBe('an ability')),
    limits.abilities,
  ),
  absent: described(yesOrNo, 'Takes no part in fights.'),
  hidden: described(yesOrNo, 'Kept out of the player window.'),
  class: prose,
  race: prose,
  notes: prose,
});

export const changesSchema: z.ZodMiniType<CombatantChanges> = z.partial(sheet);

export const combatantSchema: z.ZodMiniType<CombatantInput> = fields({
  ...z.partial(sheet).shape,
  name,
  hp: sheet.shape.hp,
});
