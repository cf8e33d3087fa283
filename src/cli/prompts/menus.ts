// The questions that build one step.

import type { Option } from '@clack/prompts';
import { findNamed } from '../../base/names.ts';
import { percent } from '../../base/words.ts';
import { type AttackOdds, abilityOdds, oddsAgainstAll } from '../../lab/odds.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Combatant, State } from '../../rules/state/state.ts';
import { type Choice, choices } from '../../rules/steps/choices.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { askNumber, askOneOf } from './ask.ts';

/** A line of a menu. Picking it asks whatever else its step needs. */
export type Entry = Option<() => Promise<Step>>;

function entry(label: string, value: () => Promise<Step>, hint?: string): Entry {
  return { label, value, hint };
}

function askWho(message: string, among: readonly Combatant[]): Promise<Combatant> {
  const options = among.map((each) => ({ value: each, label: each.name, hint: `${each.side}, ${each.hp} HP` }));
  return askOneOf(message, options);
}

/** What one combatant may do now. Abilities and defenses have menus of their own, to keep this one short. */
export function actionsOf(rules: Ruleset, state: State, by: Combatant): Entry[] {
  const open = choices(rules, state, by.id).filter(({ refusal }) => refusal === null);
  const entries = (...kinds: Choice['do'][]): Entry[] =>
    open
      .filter((choice) => kinds.includes(choice.do))
      .map((choice) => {
        const chance = choice.do === 'use' && `works ${percent(abilityOdds(rules, state, by.id, choice.name), 0)}`;
        const hint = [choice.cost > 0 && `${choice.cost} HP`, chance].filter(Boolean).join(', ');
        return entry(choice.name, () => stepFor(rules, state, by, choice), hint || undefined);
      });
  const submenu = (label: string, inner: Entry[]): Entry[] =>
    inner.length === 0 ? [] : [entry(`${label}…`, async () => (await askOneOf(label, inner))())];
  return [
    ...entries('attack', 'strike'),
    ...submenu('Use an ability', entries('use')),
    ...submenu('Change defense', entries('defend')),
    ...entries('wait', 'pass'),
  ];
}

async function stepFor(rules: Ruleset, state: State, by: Combatant, choice: Choice): Promise<Step> {
  const { name } = choice;
  if (choice.warning) await askOneOf(`${choice.warning} Esc goes back.`, [{ value: true, label: 'Do it anyway' }]);
  switch (choice.do) {
    case 'attack':
      return { do: 'attack', by: by.name, mode: name, target: await askTarget(rules, state, by, choice) };
    case 'strike':
      return { do: 'strike', by: by.name, target: await askTarget(rules, state, by, choice) };
    case 'use': {
      const effect = findNamed(rules.abilities, name)?.effect;
      const target = effect && !effect.self ? (await askWho('On whom?', state.combatants)).name : undefined;
      return { do: 'use', by: by.name, ability: name, target };
    }
    case 'defend':
      return { do: 'defend', by: by.name, mode: name };
    case 'act':
      return { do: 'act', by: by.name, action: name, target: (await askWho('On whom?', state.combatants)).name };
    case 'advance':
      return { do: 'advance', by: by.name, target: (await askWho('On whom?', state.combatants)).name };
    default:
      return { do: choice.do, by: by.name };
  }
}

function askTarget(rules: Ruleset, state: State, by: Combatant, choice: Choice): Promise<string> {
  const all = oddsAgainstAll(rules, state, by.id);
  const foesFirst = state.combatants.toSorted((a, b) => Number(a.side === by.side) - Number(b.side === by.side));
  const options = foesFirst.flatMap(({ id, name, side }) => {
    const against = all.get(id);
    const odds: AttackOdds | null | undefined =
      choice.do === 'strike' ? against?.weapon : findNamed(against?.modes ?? [], choice.name);
    if (!odds) return [];
    const chances = odds.unreachable ?? `hits ${percent(odds.hit, 0)}, fells ${percent(odds.out, 0)}`;
    return {
      value: name,
      label: `${name}${side === by.side ? ' (ally)' : ''}: ${chances}`,
      disabled: odds.unreachable !== null,
    };
  });
  return askOneOf(`${choice.name} on whom?`, options);
}

/** What the GM may do, whoever's turn it is. */
export function gmActions(rules: Ruleset, state: State): Entry[] {
  const { combatants } = state;
  const who = async (among: readonly Combatant[] = combatants): Promise<string> => (await askWho('Who?', among)).name;
  const amount = (action: 'damage' | 'heal' | 'xp') => async (): Promise<Step> => ({
    do: action,
    target: await who(),
    amount: await askNumber('How much?'),
  });
  const always = [
    entry('Damage', amount('damage')),
    entry('Heal', amount('heal')),
    entry('Move', async () => ({
      do: 'move',
      by: await who(),
      to: [await askNumber('x, in feet'), await askNumber('y, in feet')],
    })),
    ...combatants.flatMap(({ name, maintaining }) =>
      maintaining.map(({ ability }) =>
        entry(`${name} drops ${ability}`, async () => ({ do: 'drop', by: name, ability })),
      ),
    ),
  ];
  if (state.fight) return [...always, entry('End the fight', async () => ({ do: 'end' }))];
  return [
    entry('Someone acts…', async () => {
      const by = await askWho('Who?', combatants);
      return (await askOneOf(by.name, actionsOf(rules, state, by)))();
    }),
    entry('Start a fight', async () => ({ do: 'start' })),
    entry('Rest', async () => ({ do: 'rest', hours: await askNumber('How many hours?') })),
    entry('Sleep for the night', async () => ({ do: 'sleep' })),
    ...always,
    entry('Award XP', amount('xp')),
    entry('Level up', async () => ({ do: 'levelUp', by: await who(), hp: await askNumber('Hit points gained') })),
    entry('Psionic check', async () => ({
      do: 'check',
      by: await who(combatants.filter(({ checked }) => !checked)),
      accept: false,
    })),
  ];
}
