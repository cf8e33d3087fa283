import { limits } from '../../base/limits.ts';
import { findNamed } from '../../base/names.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { overwhelmed } from '../../rules/state/actor.ts';
import { blankCombatant, type CombatantInput } from '../../rules/state/sheet.ts';
import type { Combatant, State } from '../../rules/state/state.ts';
import { writeYaml } from '../yaml.ts';
import type { ScenarioInput } from './scenario.ts';

/** A combatant as a person would write them: only what differs from the defaults. */
export function combatantInput(rules: Ruleset, combatant: Combatant): CombatantInput {
  const { name, side, level, hp, abilities, maxAbilities, weapon, tactic } = combatant;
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
    weapon: weapon && { ...weapon, speed: weapon.speed ?? undefined },
    tactic: tactic && typeof tactic === 'object' ? { ...tactic, defense: tactic.defense ?? undefined } : tactic,
  };
  const differing = Object.entries(written).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(implied[key]),
  );
  return JSON.parse(JSON.stringify({ name, side, level, hp, ...Object.fromEntries(differing) }));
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
      },
    }),
    combatants: state.combatants.map((each) => combatantInput(rules, { ...each, name: nameOf(each.id) })),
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
    for (let copy = 2; clashes(); copy++) distinct = `${name.slice(0, limits.nameLength - 10)} (${copy})`;
    used.add(distinct.toLowerCase());
    names.set(id, distinct);
  }
  return names;
}

/** YAML with one combatant or step to a line. */
export function writeScenario(scenario: ScenarioInput): string {
  const { combatants, script, ...head } = scenario;
  return writeYaml({ ...head, combatants, script }, 2);
}
