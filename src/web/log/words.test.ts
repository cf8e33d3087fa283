import { expect, test } from 'vitest';
import { defaultRules } from '../../rules/data/ruleset.ts';
import { Scene } from '../../rules/state/scene.ts';
import { emptyState } from '../../rules/state/state.ts';
import { takeStep } from '../../rules/steps/take-step.ts';
import { sentencesOf } from './words.ts';

const ghoul = (name) => ({ name, side: 'Foes', hp: 9, weapon: { damage: '1d3', times: 2 } });

function teller() {
  const scene = new Scene(defaultRules, emptyState);
  return (step) => sentencesOf(takeStep(scene, step).events).map(({ text }) => text);
}

test('those who arrive or leave together share a sentence', () => {
  const tell = teller();
  expect(tell({ do: 'add', combatants: [{ name: 'Ilsa', hp: 9 }, ghoul('Ghoul 1'), ghoul('Ghoul 2')] })).toEqual([
    'Ilsa joins Party.',
    'Ghoul 1 and Ghoul 2 join Foes.',
  ]);
  expect(tell({ do: 'remove', target: ['Ghoul 1', 'Ghoul 2'] })).toEqual(['Ghoul 1 and Ghoul 2 are removed.']);
});

test('an attack with no name is told without one', () => {
  const tell = teller();
  tell({ do: 'add', combatants: [{ name: 'Ilsa', hp: 9 }, ghoul('Ghoul')] });
  const [first, , second] = tell({ do: 'strike', by: 'Ghoul', target: 'Ilsa', dice: [1, 1] });
  expect([first, second]).toEqual(['Ghoul strikes at Ilsa.', 'Then another blow on Ilsa.']);
});
