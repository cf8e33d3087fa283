import { expect, test } from 'vitest';
import { fight, grub, ilsa } from '../../../tests/support/table.ts';
import { apply } from '../scenario/apply.ts';
import { changeOf, patched } from './change.ts';

const { rules, state } = fight([ilsa(), grub(), grub({ name: 'Bystander', notes: 'Never moves' })]);
const campaign = { name: 'Test', rules: {}, state, foes: [], encounters: [] };

test.each([
  { do: 'damage', target: 'Grub', amount: 3 },
  { do: 'remove', target: 'Ilsa' },
  { do: 'reorder', target: 'Grub', before: 'Ilsa' },
  { do: 'add', combatants: [{ name: 'Rat', hp: 2 }] },
])('a change by $do goes both ways, and keeps nothing of those whom it leaves alone', (step) => {
  const after = apply(rules, state, step).state;
  const text = JSON.stringify(changeOf(campaign, { state: after }));
  const { undo, redo } = JSON.parse(text);
  expect(patched(campaign, redo)).toEqual({ state: after });
  expect(patched({ ...campaign, state: after }, undo)).toEqual({ state });
  expect(text).not.toContain('Never moves');
});
