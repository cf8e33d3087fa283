import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../tests/support/cli.ts';
import { grub, ilsa, played } from '../../../tests/support/table.ts';
import { loadScenario, play, seededDice } from '../../index.ts';
import { Recording } from '../recording.ts';
import { goOnByPrompts } from './session.ts';

/** What the GM picks or types next. A typed answer that the prompt would not accept is passed over, as it is on screen. */
const answers = vi.hoisted(() => []);
const cancel = vi.hoisted(() => Symbol('cancel'));

vi.mock('@clack/prompts', () => ({
  isCancel: (value) => value === cancel,
  select: async ({ options }) => {
    const answer = answers.shift();
    return answer === cancel
      ? cancel
      : options.find(({ label, disabled }) => !disabled && label.startsWith(answer)).value;
  },
  text: async ({ validate }) => {
    while (validate(answers[0])) answers.shift();
    return answers.shift();
  },
  log: { message() {}, error() {} },
  outro() {},
  updateSettings() {},
}));

const folder = scratchFolder();

async function savedAfter(input, ...given) {
  const file = join(folder, `${given.length}.yaml`);
  const scenario = loadScenario(input);
  answers.push(...given, 'Quit', file);
  await goOnByPrompts(
    new Recording(input, scenario.rules, play(scenario, seededDice(1)), undefined),
    seededDice(1),
    true,
  );
  expect(answers).toEqual([]);
  return played(readFileSync(file, 'utf8'));
}

test('a fight by prompts, with a wrong die, a cancelled question and an undo, is saved as it was played', async () => {
  const input = { initiative: ['Party', 'Cult'], combatants: [ilsa(), grub()] };
  const whip = ['Ego Whip', 'Grub', '21', '15', '13', '9', '2'];
  const after = await savedAfter(input, 'Mind Thrust', cancel, 'Pass', 'Undo', ...whip, 'Pass');
  expect(after).toMatchObject({ round: 2, Ilsa: { hp: 28 }, Grub: { psionicDamage: 9, stunned: 0 } });
});

test('the player accepts psionics after seeing the d20', async () => {
  const after = await savedAfter(
    { combatants: [ilsa({ abilities: 0 })] },
    'Psionic check',
    'Ilsa',
    '19',
    'Accept',
    '3 4',
    '11',
    '2',
  );
  expect(after.Ilsa).toMatchObject({ maxAbilities: 7, abilities: ['Telepathy'] });
});
