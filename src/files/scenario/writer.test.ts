import { expect, test } from 'vitest';
import { camp } from '../../../tests/support/table.ts';
import { defaultRules } from '../../rules/data/ruleset.ts';
import { loadScenario } from './scenario.ts';
import { scenarioOf } from './writer.ts';

test('a table is written as a scenario that opens, even after a mode or an action has been taken away', () => {
  const { state } = camp(
    {
      modes: ['Brain Lock', 'Ego Whip'],
      actions: [{ name: 'Zap', damage: '1d6' }],
      tactic: { attack: ['Brain Lock', 'Zap', 'Ego Whip'] },
    },
    [{ do: 'edit', target: 'Ilsa', set: { actions: [] } }],
    { attackModes: { 'Brain Lock': { unlock: 9, cost: 1, damage: '1d4' } } },
  );
  expect(loadScenario(scenarioOf(defaultRules, state)).state.combatants).toMatchObject([
    { modes: ['Ego Whip'], tactic: { attack: ['Ego Whip'] } },
  ]);
});
