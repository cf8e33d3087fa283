import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import { grouped } from '../../base/words.ts';
import { highest, parseDice } from '../../dice/notation.ts';
import {
  type Action,
  type Blow,
  type Condition,
  type ConditionTraits,
  canBeWeapon,
  conditionEnds,
  saveKinds,
  saveShares,
  type Weapon,
} from '../../rules/data/action.ts';
import type { ConditionInput, WeaponInput } from '../../rules/state/sheet.ts';
import { described, dice, fields, list, mustBe, name, oneOf, soundUnless, whole, yesOrNo } from '../fields.ts';

export const bonusSchema: z.ZodMiniType<number> = whole(-limits.bonus, limits.bonus);
export const saveSchema = oneOf(saveKinds);

const feet = whole(0, limits.feet);
const rounds = whole(0, limits.conditionRounds);

const traits = {
  name,
  ...z.partial(
    fields({
      attack: described(bonusSchema, 'Added to attack rolls, psionic ones too.'),
      ac: bonusSchema,
      psionicAC: bonusSchema,
      saves: bonusSchema,
      eachRound: described(whole(-limits.hp, limits.hp), 'Healed with each action spent or, if negative, dealt.'),
      losesTurns: described(yesOrNo, 'Its bearer can only pass.'),
      stopsHealing: yesOrNo,
      endsWith: described(oneOf(conditionEnds), "Its bearer's attack, a wound to its bearer, or the fight."),
    }),
  ).shape,
};

const minutes = z.optional(described(whole(1, limits.hours * 60), 'In place of rounds.'));
const oneLength = soundUnless<Condition>(
  ({ rounds, minutes }) => rounds !== undefined && minutes !== undefined && 'Give rounds or minutes, not both.',
);

export const traitsSchema: z.ZodMiniType<ConditionTraits> = fields(traits);

export const conditionSchema: z.ZodMiniType<Condition> = fields({
  ...traits,
  rounds: z.optional(
    described(z.union([rounds, dice], mustBe('a number or dice')), 'With no count, it lasts until it is cleared.'),
  ),
  minutes,
}).check(oneLength);

/** A condition that someone is already under, whose count has been rolled. */
export const borneSchema: z.ZodMiniType<ConditionInput> = fields({
  ...traits,
  rounds: z.optional(rounds),
  minutes,
}).check(oneLength);

export const effectShape = z.partial(
  fields({
    psionicDamage: dice,
    damage: dice,
    heal: dice,
    psionicHeal: described(dice, 'Takes psionic damage away.'),
    save: described(saveSchema, 'A made save stops the condition.'),
    onSave: described(
      oneOf(saveShares),
      'The damage that a made save leaves: by default full with a condition, or else half.',
    ),
    inflicts: conditionSchema,
  }),
).shape;

export const soundEffect = soundUnless<Blow>(
  ({ save, onSave }) =>
    onSave !== undefined && save === undefined && 'It says what a made save leaves, but names no save.',
);

const blow = {
  name: z.optional(name),
  bonus: z.optional(described(bonusSchema, 'With a bonus it is an attack, which must beat AC.')),
  ...effectShape,
  times: z.optional(whole(1, limits.blows)),
};

const action = {
  ...blow,
  ...z.partial(
    fields({
      cost: described(whole(0, limits.hp), 'HP, which cannot be healed before a sleep.'),
      speed: described(whole(0, 100), 'Its Strike Speed.'),
      range: described(
        feet,
        'In feet. By default an attack has melee reach, or missile range if it is named as a missile.',
      ),
      burst: described(feet, 'It catches everyone within this many feet of its centre.'),
      cone: described(yesOrNo, 'It catches everyone in a cone as long as its range.'),
      perDay: described(whole(1, limits.usesPerDay), 'Uses that come back with sleep.'),
      charges: described(whole(0, limits.hp), 'Uses that never come back.'),
      and: described(list(fields(blow).check(soundEffect), limits.blows), 'The rest of a routine.'),
    }),
  ).shape,
};

const soundAction = soundUnless<WeaponInput>((written) => {
  const blows = [written, ...(written.and ?? [])].flatMap((each) => Array<Blow>(each.times ?? 1).fill(each));
  const most = (...kinds: ('psionicDamage' | 'damage' | 'heal' | 'psionicHeal')[]): number =>
    blows
      .flatMap((each) => kinds.flatMap((kind) => each[kind] ?? []))
      .reduce((sum, text) => sum + Math.max(1, highest(parseDice(text))), 0);
  if (written.cone && written.burst !== undefined) return 'It cannot be both a cone and a burst.';
  if (blows.length === 1) return false;
  if (blows.length > limits.blows) return `Its ${blows.length} blows are past the limit of ${limits.blows}.`;
  const [harm, healing] = [most('psionicDamage', 'damage'), most('heal', 'psionicHeal')];
  if (harm > 0 && healing > 0) return 'A routine cannot both harm and heal. Make it two actions.';
  return harm + healing > limits.hp && `Its blows together can roll past the limit of ${grouped(limits.hp)}.`;
});

export const actionSchema: z.ZodMiniType<Action> = fields({ ...action, name }).check(soundEffect, soundAction);

export const weaponSchema: z.ZodMiniType<WeaponInput> = fields(action).check(
  soundEffect,
  soundAction,
  soundUnless<WeaponInput>((weapon) => !canBeWeapon(weapon) && 'It needs damage: dice, such as 1d6.'),
);

export const storedWeaponSchema: z.ZodMiniType<Weapon> = fields({ ...action, name, bonus: bonusSchema }).check(
  soundAction,
);
