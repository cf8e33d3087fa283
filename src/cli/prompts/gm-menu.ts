// What the GM may do, whoever's turn it is.

import type { Option } from '@clack/prompts';
import { InputError } from '../../base/input-error.ts';
import { midSentence } from '../../base/words.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Combatant, State } from '../../rules/state/state.ts';
import { standings } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { actionMenu } from './action-menu.ts';
import {
  askModifier,
  askNumber,
  askOneOf,
  askPoint,
  askSomeOf,
  askStep,
  askText,
  type Entry,
  entry,
  submenu,
} from './ask.ts';
import { amountIn, askDice, askEffect, askSave } from './effect-menu.ts';

function optionsFor(among: readonly Combatant[]): Option<string>[] {
  return among.map(({ name, side, hp }) => ({ value: name, label: name, hint: `${side}, ${hp} HP` }));
}

export function gmMenu(rules: Ruleset, state: State): Entry[] {
  const { combatants } = state;
  const who = (among: readonly Combatant[] = combatants): Promise<string> => askOneOf('Who?', optionsFor(among));
  const amount = (action: 'damage' | 'heal') => async (): Promise<Step> => ({
    do: action,
    target: await who(),
    amount: await askText('How much? A number, or dice', amountIn),
  });
  const always = [
    entry('Damage', amount('damage')),
    entry('Heal', amount('heal')),
    entry('Move', async () => ({ do: 'move', by: await who(), to: await askPoint() })),
    ...submenu('Effects, saves, dice and notes', rulings(rules, state)),
    ...combatants.flatMap(({ name, maintaining }) =>
      maintaining.map(({ ability }) =>
        entry(`${name} drops ${ability}`, async () => ({ do: 'drop', by: name, ability })),
      ),
    ),
  ];
  if (state.fight) return [...always, entry('End the fight', async () => ({ do: 'end' }))];
  return [
    entry('Someone acts…', async () => {
      const by = await who();
      return askStep(by, actionMenu(rules, state, by));
    }),
    entry('Start a fight', async () => ({ do: 'start' })),
    entry('Rest', async () => ({ do: 'rest', hours: await askNumber('How many hours?') })),
    entry('Sleep for the night', async () => ({ do: 'sleep' })),
    ...always,
    entry('Award XP', async () => ({ do: 'xp', target: await who(), amount: await askNumber('How much?') })),
    entry('Level up', async () => ({ do: 'levelUp', by: await who(), hp: await askNumber('Hit points gained') })),
    entry('Psionic check', async () => ({
      do: 'check',
      by: await who(combatants.filter(({ checked }) => !checked)),
      accept: false,
    })),
  ];
}

function rulings(rules: Ruleset, state: State): Entry[] {
  const several = (): Promise<string[]> => askSomeOf('Who? Space picks each.', optionsFor(state.combatants));
  const clearings = standings(rules, state).combatants.flatMap(({ name: target, conditions }) =>
    conditions.map(({ name: condition }) =>
      entry(`${target} is no longer ${midSentence(condition)}`, async () => ({ do: 'clear', target, condition })),
    ),
  );
  return [
    entry('Land an effect or a condition', async () => ({
      do: 'affect',
      target: await several(),
      ...(await askEffect()),
    })),
    ...submenu('Clear a condition', clearings),
    entry('Call for a save', async () => ({
      do: 'save',
      target: await several(),
      save: await askSave(),
      saveModifier: await askModifier('each save'),
    })),
    entry('Roll dice', async () => ({
      do: 'roll',
      roll: await askDice('The dice'),
      label: await askText('What for, if anything?', (typed) => typed.trim() || undefined),
    })),
    entry('Write a note', async () => ({ do: 'note', text: await askText('The note', filled) })),
  ];
}

function filled(typed: string): string {
  if (typed.trim() === '') throw new InputError('Type something, or press Esc to go back.');
  return typed.trim();
}
