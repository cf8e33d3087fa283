import { findNamed } from '../../base/names.ts';
import { unnamedWeapon } from '../../rules/data/action.ts';
import { allModes, type Ruleset } from '../../rules/data/ruleset.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { modesHeld } from '../../rules/state/stats.ts';

/** A kept sheet as the rules now in force can take it. It holds on to abilities that their table lacks. */
export function fitted(rules: Ruleset, sheet: CombatantInput): CombatantInput {
  const { abilities = [], otherAbilities = [], defense, maintaining = [], modes: given, tactic, ...rest } = sheet;
  const named = typeof abilities === 'number' ? rules.abilities.slice(0, abilities).map(({ name }) => name) : abilities;
  const held = [...named, ...otherAbilities];
  const row = (name: string): Ruleset['abilities'][number] | undefined => findNamed(rules.abilities, name);
  const { modes, tactic: fittedTactic } = namesInForce(rules, sheet);
  return {
    ...rest,
    ...(given && { modes }),
    ...(tactic && { tactic: fittedTactic }),
    abilities: held.filter(row),
    otherAbilities: held.filter((name) => !row(name)),
    maintaining: maintaining.filter((each) => row(typeof each === 'string' ? each : each.ability)?.upkeep),
    ...(defense && findNamed(modesHeld(rules.defenseModes, { abilities: held, modes }), defense) && { defense }),
  };
}

/** A sheet's outright modes and its tactic, less any mode or action that is no longer there. */
export function namesInForce(
  rules: Ruleset,
  { modes = [], tactic, weapon, actions = [] }: Pick<CombatantInput, 'modes' | 'tactic' | 'weapon' | 'actions'>,
): { modes: string[]; tactic: CombatantInput['tactic'] } {
  const attacks = [
    ...rules.attackModes,
    ...rules.abilities,
    ...actions,
    ...(weapon ? [{ name: weapon.name ?? unnamedWeapon }] : []),
  ];
  return {
    modes: modes.flatMap((name) => findNamed(allModes(rules), name)?.name ?? []),
    tactic:
      typeof tactic !== 'object'
        ? tactic
        : {
            ...tactic,
            attack: [tactic.attack ?? []].flat().filter((name) => findNamed(attacks, name)),
            defense: tactic.defense && findNamed(rules.defenseModes, tactic.defense)?.name,
          },
  };
}
