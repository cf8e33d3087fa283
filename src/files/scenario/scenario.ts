import * as z from 'zod/mini';
import { InputError, within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { quote } from '../../base/names.ts';
import { type HouseRules, overlay, type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import { addCombatants } from '../../rules/mechanics/roster.ts';
import { keepFightMoving } from '../../rules/mechanics/turns.ts';
import { lookUpSides } from '../../rules/state/lookup.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { emptyState, type State } from '../../rules/state/state.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { described, fields, list, mustBe, name, prose, whole, yesOrNo } from '../fields.ts';
import { validate } from '../validate.ts';
import { parseYaml } from '../yaml.ts';
import { combatantSchema } from './combatant-schema.ts';
import { expeditionSchema, type Stage, type StageInput, stagesOf } from './expedition.ts';
import { houseRulesSchema } from './house-rules-schema.ts';
import { stepSchema } from './step-schema.ts';

/** A fight that is already under way, with combatants given by name. */
interface FightInput {
  readonly round: number;
  readonly turn?: string;
  readonly waiting?: readonly string[];
  readonly done?: readonly string[];
  /** Whether anyone has acted in this round, where the lists do not tell. */
  readonly begun?: boolean;
  /** The d6 that each side in `initiative` rolled. */
  readonly rolls?: readonly number[];
}

/** A scenario as it is written. */
export interface ScenarioInput {
  readonly $schema?: string;
  readonly title?: string;
  readonly rules?: HouseRules;
  readonly initiative?: readonly string[];
  readonly fight?: boolean | FightInput;
  readonly clock?: number;
  readonly combatants: readonly CombatantInput[];
  readonly script?: readonly Step[];
  readonly expedition?: readonly StageInput[];
}

/** A scenario that has been checked. */
export interface Scenario {
  readonly title?: string;
  readonly rules: Ruleset;
  /** Before anything is rolled: there is a fight in it only if the scenario starts in the middle of one. */
  readonly state: State;
  /** The sides in tie-breaking order. It is rolled if missing. */
  readonly initiative?: readonly string[];
  /** Whether round 1 starts before the script does. */
  readonly startsFight: boolean;
  readonly script: readonly Step[];
  /** What the combatants go through, for the lab to forecast. */
  readonly expedition: readonly Stage[];
}

const names = list(name, limits.combatants);

export const scenarioSchema: z.ZodMiniType<ScenarioInput> = fields({
  combatants: list(combatantSchema, limits.combatants),
  title: z.optional(prose),
  rules: z.optional(described(houseRulesSchema, 'House rules: only what differs from the default.')),
  initiative: z.optional(described(names, 'The sides in tie-breaking order. Without it, the order is rolled.')),
  fight: z.optional(
    described(
      z.union(
        [
          yesOrNo,
          fields({
            round: whole(1, limits.xp),
            turn: z.optional(name),
            waiting: z.optional(list(name, limits.combatants * limits.actions)),
            done: z.optional(names),
            begun: z.optional(yesOrNo),
            rolls: z.optional(list(whole(0, 6), limits.combatants)),
          }),
        ],
        mustBe('true, false, or the round and turn of a fight under way'),
      ),
      'Whether it opens with a fight, which by default it does if there are two or more sides.',
    ),
  ),
  clock: z.optional(described(whole(0, Number.MAX_SAFE_INTEGER), 'Seconds of game time already gone by.')),
  script: z.optional(described(list(stepSchema, limits.steps), 'The steps that `ironwill play` takes.')),
  expedition: z.optional(expeditionSchema),
  $schema: z.optional(prose),
});

/** Checks the form of a scenario given as YAML, JSON or an object, without yet looking up any name. */
export function readScenario(source: string | ScenarioInput): ScenarioInput {
  const document = typeof source === 'string' ? parseYaml(source) : source;
  if (document === undefined) throw new InputError('It is empty. A scenario needs "combatants".');
  return validate(scenarioSchema, document);
}

/**
 * Reads a scenario from YAML, JSON or an object. `house` is laid over the scenario's own rules.
 * Throws an InputError that names the place and the cause.
 */
export function loadScenario(source: string | ScenarioInput, house: HouseRules = {}): Scenario {
  const input = readScenario(source);
  const laidOver = overlay(input.rules ?? {}, validate(houseRulesSchema, house));
  const rules = within('rules', () => rulesetOf(laidOver));
  refuseNamesakes(input.combatants);
  const scene = new Scene(rules, { ...emptyState, clock: input.clock ?? 0 });
  within('combatants', () => addCombatants(scene, input.combatants));
  const { sides } = scene;
  const given = input.initiative;
  const party = scene.save();
  const expedition = stagesOf(rules, party, input.expedition ?? []);
  const everyone = [...party.combatants, ...expedition.flatMap((stage) => (stage.kind === 'fight' ? stage.foes : []))];
  const initiative = given && within('initiative', () => lookUpSides(everyone, given));
  const { title, fight = sides.length > 1, script = [] } = input;
  const state = typeof fight === 'object' ? within('fight', () => underWay(scene, fight, initiative)) : party;
  return { title, rules, state, initiative, startsFight: fight === true, script, expedition };
}

/** A script knows combatants only by name. */
function refuseNamesakes(combatants: readonly CombatantInput[]): void {
  const seen = new Set<string>();
  combatants.forEach(({ name }, index) => {
    const key = name.toLowerCase();
    if (seen.has(key))
      throw new InputError(`combatant ${index + 1}: An earlier one is also called ${quote(name)}; number them.`);
    seen.add(key);
  });
}

function underWay(scene: Scene, input: FightInput, sides: readonly string[] | undefined): State {
  if (!sides) throw new InputError('A fight under way needs "initiative".');
  const id = (who: string): string => scene.find(who).sheet.id;
  const { round, turn, waiting = [], done = [], begun = waiting.length + done.length > 0, rolls = [] } = input;
  if (turn !== undefined && done.map(id).includes(id(turn)))
    throw new InputError(`${turn} has the turn, so cannot be done.`);
  const fight = {
    round,
    begun,
    sides,
    rolls,
    turn: turn === undefined ? null : id(turn),
    waiting: waiting.map(id),
    done: done.map(id),
  };
  const resumed = new Scene(scene.rules, { ...scene.save(), fight });
  keepFightMoving(resumed);
  return resumed.save();
}
