import { expect, test } from 'vitest';
import { defaultRules } from '../data/ruleset.ts';
import { Scene } from '../state/scene.ts';
import { emptyState } from '../state/state.ts';
import { standings } from './standing.ts';
import { takeStep } from './take-step.ts';

test('the round in which a daze ends stays the same as its turns are lost', () => {
  const scene = new Scene(defaultRules, emptyState);
  const combatants = [
    { name: 'Ilsa', hp: 9, afraid: 3, stunned: 1 },
    { name: 'Lurker', side: 'Cult', hp: 9 },
  ];
  takeStep(scene, { do: 'add', combatants });
  takeStep(scene, { do: 'start', initiative: ['Party', 'Cult'] });
  const ends = ['Ilsa', 'Lurker', 'Ilsa', 'Lurker', 'Ilsa', 'Lurker'].map((by) => {
    const { dazedThrough } = standings(defaultRules, scene.save()).order[0]!;
    takeStep(scene, { do: 'pass', by });
    return dazedThrough;
  });
  expect(ends).toEqual([3, 3, 3, 3, 3, null]);
});
