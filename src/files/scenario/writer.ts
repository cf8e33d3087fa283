import { limits } from '../../base/limits.ts';
import { findNamed, numberedName } from '../../base/names.ts';
import { standardConditions } from '../../rules/data/conditions.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { overwhelmed } from '../../rules/state/coma.ts';
import {
  blankCombatant,
  type CombatantChanges,
  type CombatantInput,
  type TacticInput,
} from '../../rules/state/sheet.ts';
import type { Combatant, State, Tactic } from '../../rules/state/state.ts';
import { isScripted } from '../../rules/state/state.ts';
import { writeYaml, writeYamlLine } from '../yaml.ts';
import { namesInForce } from './fitted-sheet.ts';
import type { ScenarioInput } from './scenario.ts';

/** A combatant as a person would write them: only what differs from the defaults. */
export function combatantInput(rules: Ruleset, combatant: Combatant): CombatantInput {
  const { name, side, level, hp, abilities, maxAbilities, conditions } = combatant;
  const { modes, tactic } = namesInForce(rules, {
    ...combatant,
    weapon: combatant.weapon ?? undefined,
    tactic: combatant.tactic ? tacticInput(combatant.tactic) : undefined,
  });
  const inTable = (ability: string): boolean => findNamed(rules.abilities, ability) !== undefined;
  const firstRows = abilities.every((ability, row) => rules.abilities[row]?.name === ability);
  const implied: Record<string, unknown> = {
    ...blankCombatant(rules, combatant.id),
    maxHp: Math.max(1, hp),
    coma: overwhelmed(hp, combatant.psionicDamage),
    abilities: 0,
    otherAbilities: [],
    maxAbilities: abilities.length,
    checked: maxAbilities > 0,
    experienceBase: rules.experienceBase + maxAbilities,
  };
  const written = {
    ...combatant,
    abilities: firstRows ? abilities.length : abilities.filter(inTable),
    otherAbilities: abilities.filter((ability) => !inTable(ability)),
    ...conditionsAsWritten(conditions),
    // A sheet still names a mode or an action that has been taken away, which a scenario may not.
    modes,
    tactic: tactic ?? null,
  };
  const differing = Object.entries(written).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(implied[key]),
  );
  return JSON.parse(JSON.stringify({ name, side, level, hp, ...Object.fromEntries(differing) }));
}

/** The same, but meaning the same under any rules: abilities by name, and the Experience Base even if it is the usual. */
export function portableInput(rules: Ruleset, combatant: Combatant): CombatantInput {
  const sheet = combatantInput(rules, combatant);
  const named = typeof sheet.abilities === 'number' && { abilities: combatant.abilities };
  return { ...sheet, ...named, experienceBase: combatant.experienceBase };
}

/** A tactic as a person would write it. */
export function tacticInput(tactic: Tactic): TacticInput {
  return isScripted(tactic) ? { ...tactic, defense: tactic.defense ?? undefined } : tactic;
}

/** A plain stun or fear is written as its own field. */
function conditionsAsWritten(conditions: Combatant['conditions']): CombatantChanges {
  const plain = standardConditions.flatMap(({ field, traits }) =>
    conditions
      .filter(
        ({ rounds = Infinity, ...rest }) => rounds <= limits.turns && JSON.stringify(rest) === JSON.stringify(traits),
      )
      .map((condition) => ({ field, condition })),
  );
  const others = conditions.filter((each) => !plain.some(({ condition }) => condition === each));
  // The fields are read after the list and in their own order, so only a list that ends in that order can be split.
  if (plain.some(({ condition }, index) => conditions[others.length + index] !== condition)) return { conditions };
  return { conditions: others, ...Object.fromEntries(plain.map(({ field, condition }) => [field, condition.rounds])) };
}

/** A scenario that opens on `state`, mid-fight if it is. Namesakes are numbered, since a script knows only names. */
export function scenarioOf(rules: Ruleset, state: State): ScenarioInput {
  const names = distinctNames(state.combatants);
  const nameOf = (id: string): string => names.get(id) ?? id;
  const { fight, clock } = state;
  return {
    ...(Object.keys(rules.house).length > 0 && { rules: rules.house }),
    ...(clock > 0 && { clock }),
    ...(fight && {
      initiative: fight.sides,
      fight: {
        round: fight.round,
        ...(fight.turn !== null && { turn: nameOf(fight.turn) }),
        waiting: fight.waiting.map(nameOf),
        done: fight.done.map(nameOf),
        ...(fight.begun !== fight.waiting.length + fight.done.length > 0 && { begun: fight.begun }),
        ...(fight.rolls.some((face) => face > 0) && { rolls: fight.rolls }),
      },
    }),
    combatants: state.combatants.map((each) => portableInput(rules, { ...each, name: nameOf(each.id) })),
  };
}

function distinctNames(combatants: readonly Combatant[]): Map<string, string> {
  const given = new Set(combatants.map(({ name }) => name.toLowerCase()));
  const used = new Set<string>();
  const names = new Map<string, string>();
  for (const { id, name } of combatants) {
    let distinct = name;
    const clashes = (): boolean =>
      used.has(distinct.toLowerCase()) || (distinct !== name && given.has(distinct.toLowerCase()));
    for (let copy = 2; clashes(); copy++) distinct = numberedName(name, `(${copy})`);
    used.add(distinct.toLowerCase());
    names.set(id, distinct);
  }
  return names;
}

/** YAML with one combatant or step to a line. */
export function writeScenario(scenario: ScenarioInput): string {
  const { combatants, script, ...head } = scenario;
  const list = (key: string, items: readonly unknown[]): string =>
    items.length === 0 ? `${key}: []\n` : `${key}:\n${items.map((item) => `  - ${writeYamlLine(item)}\n`).join('')}`;
  const hasHead = Object.values(head).some((value) => value !== undefined);
  return `${hasHead ? writeYaml(head, 2) : ''}${list('combatants', combatants)}${script ? list('script', script) : ''}`;
}
