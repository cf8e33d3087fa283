import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import { clearable } from '../../rules/state/sheet.ts';
import type { Step, StepName } from '../../rules/steps/steps.ts';
import {
  described,
  fields,
  list,
  mustBe,
  name,
  dice as notation,
  oneOf,
  prose,
  soundUnless,
  whole,
  yesOrNo,
} from '../fields.ts';
import { bonusSchema, effectShape, saveSchema, soundEffect } from './action-schema.ts';
import { changesSchema, combatantSchema, pointSchema } from './combatant-schema.ts';

const rolled = whole(0, limits.diceCount * limits.dieSides);
const dice = z.optional(
  described(
    list(z.union([rolled, fields({ total: rolled })], mustBe('a face, or { total: N }')), limits.facesPerStep),
    'The faces rolled at the table, in order.',
  ),
);

function step<Name extends StepName, Shape extends z.core.$ZodLooseShape>(
  action: Name,
  shape: Shape,
): z.ZodMiniObject<{ do: z.ZodMiniEnum<{ [N in Name]: N }>; dice: typeof dice } & Shape, z.core.$strict> {
  return fields({ do: oneOf([action]), ...shape, dice });
}

const by = name;
const names = list(name, limits.combatants);
const targets = z.union([name, names], mustBe('a name or a list of names'));
const amount = {
  target: targets,
  amount: z.union([whole(0, limits.hp), notation], mustBe('a number or dice')),
  psionic: z.optional(yesOrNo),
};
const saveModifier = z.optional(described(bonusSchema, 'Added to each save that it forces.'));
const aimed = {
  target: z.optional(described(targets, 'A routine may have a list, with one for each blow.')),
  aim: z.optional(described(pointSchema, 'Aims a cone or a burst at a point.')),
  caught: z.optional(list(fields({ target: name, distance: z.optional(whole(0, limits.feet)) }), limits.combatants)),
  modifier: z.optional(described(bonusSchema, 'Added to each attack roll.')),
  saveModifier,
};
const hasEffect = soundUnless<object>(
  (given) =>
    !Object.keys(effectShape).some((field) => field in given) && 'It needs damage, healing, a save or a condition.',
);

export const stepSchema: z.ZodMiniType<Step> = z.discriminatedUnion(
  'do',
  [
    step('attack', { by, mode: name, ...aimed }),
    step('strike', { by, ...aimed }),
    step('act', { by, action: name, ...aimed }),
    step('use', { by, ability: name, ...aimed }),
    step('advance', { by, target: name }),
    step('drop', { by, ability: name }),
    step('defend', { by, mode: name }),
    step('pass', { by }),
    step('wait', { by }),
    step('move', { by, to: z.optional(pointSchema) }),
    step('damage', amount),
    step('heal', amount),
    step('affect', { target: targets, ...effectShape, saveModifier }).check(soundEffect, hasEffect),
    step('save', { target: targets, save: saveSchema, saveModifier }),
    step('clear', { target: targets, condition: name }),
    step('roll', { roll: notation, label: z.optional(name) }),
    step('note', { text: prose }),
    step('start', { initiative: z.optional(names) }),
    step('end', {}),
    step('check', { by, accept: yesOrNo, certain: z.optional(yesOrNo) }),
    step('levelUp', { by, hp: z.optional(whole(0, limits.hp)) }),
    step('xp', { target: targets, amount: whole(0, limits.xp) }),
    step('rest', { hours: z.optional(whole(0, limits.hours)), minutes: z.optional(whole(0, limits.hours)) }),
    step('sleep', {}),
    step('add', { combatants: list(combatantSchema, limits.combatants) }),
    step('remove', { target: targets }),
    step('edit', { target: targets, set: z.optional(changesSchema), clear: z.optional(list(oneOf(clearable), 20)) }),
    step('reorder', { target: name, before: z.optional(name) }),
    step('initiative', { sides: names }),
  ],
  mustBe('a step, such as { do: pass, by: Ilsa }'),
);
