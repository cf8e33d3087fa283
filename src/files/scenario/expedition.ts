import * as z from 'zod/mini';
import { within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { addCombatants } from '../../rules/mechanics/roster.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { Combatant, State } from '../../rules/state/state.ts';
import { secondsOf } from '../../rules/steps/steps.ts';
import { foeSide } from '../campaign/campaign.ts';
import { described, fields, list, mustBe, name, soundUnless, whole, yesOrNo } from '../fields.ts';
import { combatantSchema } from './combatant-schema.ts';

/** One stage of an expedition as it is written: a fight, a rest or a night's sleep. */
export interface StageInput {
  /** The foes. Their side is Foes unless it is given. */
  readonly fight?: readonly CombatantInput[];
  /** What results call a fight. */
  readonly name?: string;
  readonly rest?: { readonly hours?: number; readonly minutes?: number };
  readonly sleep?: boolean;
}

export type Stage =
  | { readonly kind: 'fight'; readonly name: string; readonly foes: readonly Combatant[] }
  | { readonly kind: 'rest'; readonly seconds: number }
  | { readonly kind: 'sleep' };

const span = z.optional(whole(0, limits.hours));

const stageSchema = fields({
  fight: z.optional(described(list(combatantSchema, limits.combatants), 'The foes.')),
  name: z.optional(name),
  rest: z.optional(z.strictObject({ hours: span, minutes: span }, mustBe('a length of time, such as { hours: 1 }'))),
  sleep: z.optional(yesOrNo),
}).check(
  soundUnless<StageInput>(({ fight, rest, sleep }) => {
    if ([fight, rest, sleep].filter(Boolean).length !== 1)
      return 'It must be just one of "fight", "rest" or "sleep: true".';
    if (fight?.length === 0) return 'A fight needs at least one foe.';
    return rest !== undefined && (rest.hours ?? rest.minutes) === undefined && 'A rest needs "hours" or "minutes".';
  }),
);

export const expeditionSchema: z.ZodMiniType<StageInput[]> = described(
  list(stageSchema, limits.stages),
  'The fights, rests and nights that the combatants go through in turn.',
);

/** The foes of each fight are given ids and names that none of the party has. */
export function stagesOf(rules: Ruleset, party: State, inputs: readonly StageInput[]): Stage[] {
  let fights = 0;
  return inputs.map(({ fight, name, rest }, index): Stage => {
    if (rest) return { kind: 'rest', seconds: secondsOf(rest) };
    if (!fight) return { kind: 'sleep' };
    const scene = new Scene(rules, { ...party, fight: null });
    within(`expedition entry ${index + 1}, fight`, () =>
      addCombatants(
        scene,
        fight.map((each) => ({ side: foeSide, ...each })),
      ),
    );
    fights++;
    return {
      kind: 'fight',
      name: name ?? `Fight ${fights}`,
      foes: scene.save().combatants.slice(party.combatants.length),
    };
  });
}
