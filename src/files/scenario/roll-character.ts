import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Roller } from '../../dice/roller.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { rollUp } from '../../rules/mechanics/roll-up.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import type { CombatantInput, WeaponInput } from '../../rules/state/sheet.ts';
import { type Standing, standings } from '../../rules/steps/standing.ts';
import { dice, fields, list, name, oneOf, whole } from '../fields.ts';
import { validate } from '../validate.ts';
import { weaponSchema } from './action-schema.ts';
import { combatantInput } from './writer.ts';

export interface CharacterOptions {
  readonly name?: string;
  readonly side?: string;
  readonly level?: number;
  /** Rolled for each level, the first included. The default is 1d6. */
  readonly hitDice?: string;
  /** What they say to a passed check, by default `accept`. `certain` waives the check, as for an NPC. */
  readonly psionics?: 'accept' | 'decline' | 'certain';
  /** MIND and CHA are rolled on 3d6 unless they are given. */
  readonly mind?: number;
  readonly cha?: number;
  /** STR and DEX are 10 unless they are given, or `allStats` has them rolled too. */
  readonly str?: number;
  readonly dex?: number;
  readonly allStats?: boolean;
  readonly experienceBase?: number;
  readonly weapon?: WeaponInput;
  /** Faces rolled at the table, which are used first. */
  readonly dice?: readonly number[];
}

export interface RolledCharacter {
  /** Ready for a scenario, or for an `add` step. */
  readonly combatant: CombatantInput;
  readonly standing: Standing;
  /** Every roll. */
  readonly events: readonly GameEvent[];
}

const score = whole(0, limits.score);

const optionsSchema: z.ZodMiniType<CharacterOptions> = z.partial(
  fields({
    name,
    side: name,
    level: whole(1, limits.level),
    hitDice: dice,
    psionics: oneOf(['accept', 'decline', 'certain']),
    mind: score,
    cha: score,
    str: score,
    dex: score,
    allStats: z.boolean(),
    experienceBase: whole(1, 100_000),
    weapon: weaponSchema,
    dice: list(whole(0, limits.diceCount * limits.dieSides), limits.facesPerStep),
  }),
);

/** Makes a character, makes their psionic check, and raises them to their level. Throws an InputError for bad options. */
export function rollCharacter(rules: Ruleset, options: CharacterOptions, roller: Roller): RolledCharacter {
  const {
    name = 'Stranger',
    level = 1,
    hitDice = '1d6',
    psionics = 'accept',
    allStats,
    dice,
    ...given
  } = validate(optionsSchema, options);
  const { state, events } = rollUp(
    rules,
    { name, level, hitDice: parseDice(hitDice), psionics, allStats, given },
    roller,
    dice,
  );
  return {
    combatant: combatantInput(rules, state.combatants[0]!),
    standing: standings(rules, state).combatants[0]!,
    events,
  };
}
