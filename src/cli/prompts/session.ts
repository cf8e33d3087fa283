import { log, type Option, outro } from '@clack/prompts';
import { InputError } from '../../base/input-error.ts';
import type { Roller } from '../../dice/roller.ts';
import { apply, type Outcome } from '../../files/scenario/apply.ts';
import { readTypedDice } from '../../files/typed-dice.ts';
import type { TypedDie } from '../../rules/state/log.ts';
import { describeRequest } from '../../rules/state/refusal.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { standings } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { describeBorne } from '../../text/actions.ts';
import { describeSum } from '../../text/sums.ts';
import { refuseToReplace } from '../files.ts';
import type { Recording } from '../recording.ts';
import { showStandings, tell } from '../story.ts';
import { actionMenu } from './action-menu.ts';
import { askOneOf, askText, Cancelled, type Entry } from './ask.ts';
import { gmMenu } from './gm-menu.ts';

type Order = 'undo' | 'look' | 'dice' | 'quit';

/** Asks for one step after another until the GM quits. With a file to save to, every step is saved as it is taken. */
export async function goOnByPrompts(recording: Recording, roller: Roller, typedAtFirst: boolean): Promise<void> {
  let typed = typedAtFirst;
  for (;;) {
    const picked = await askNext(recording, typed);
    if (picked === 'quit') break;
    if (picked === 'dice') typed = !typed;
    else if (picked === 'look')
      log.message(showStandings(recording.rules, standings(recording.rules, recording.state)));
    else
      await forgiving(async () => {
        if (picked === 'undo') recording.undo();
        else await take(recording, await picked(), typed ? undefined : roller);
        await recording.save();
      });
  }
  while (recording.hasNewSteps && !(await saveBeforeLeaving(recording)));
  outro(recording.file === undefined ? 'Nothing was saved.' : `Saved in ${recording.file}.`);
}

function askNext({ rules, state, hasNewSteps }: Recording, typed: boolean): Promise<Entry['value'] | Order> {
  const acting = state.combatants.find(({ id }) => id === state.fight?.turn);
  const orders: Option<Order>[] = [
    { value: 'look', label: 'Show everyone' },
    { value: 'undo', label: 'Undo', disabled: !hasNewSteps },
    { value: 'dice', label: typed ? 'Have the dice rolled' : 'Type the dice in' },
    { value: 'quit', label: 'Quit' },
  ];
  const message = acting ? `Round ${state.fight?.round}: ${describeActing(acting)}` : 'What next?';
  const options = [...(acting ? actionMenu(rules, state, acting.id) : []), ...gmMenu(rules, state), ...orders];
  return askOneOf<Entry['value'] | Order>(message, options).catch(() => 'quit');
}

function describeActing({ name, hp, psionicDamage, conditions }: Combatant): string {
  return `${name} (${[`${hp} HP`, `${psionicDamage} psionic damage`, ...conditions.map(describeBorne)].join(', ')})`;
}

/** Whether `work` finished. A complaint is shown, and a cancelled question just goes back. */
async function forgiving(work: () => Promise<void>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (error instanceof InputError) log.error(error.message);
    else if (!(error instanceof Cancelled)) throw error;
    return false;
  }
}

async function take(recording: Recording, step: Step, roller: Roller | undefined): Promise<void> {
  let outcome = await withDice(recording, step, roller);
  // The check is first taken as declined, so that the player chooses only after seeing the d20.
  const check = outcome.events.find((event) => event.type === 'psionicCheck');
  if (step.do === 'check' && check?.made) {
    const options = [
      { value: true, label: 'Accept psionics', hint: 'raises the Experience Base' },
      { value: false, label: 'Decline' },
    ];
    const accept = await askOneOf(`${describeSum(check.roll)}: a pass`, options);
    outcome = await withDice(recording, { ...step, accept, dice: outcome.step.dice }, roller);
  }
  recording.add(outcome.step, outcome.state);
  log.message(tell(outcome.events).join('\n'));
}

/** Applies the step, asking for each die that it wants and has no roller for. */
async function withDice(recording: Recording, step: Step, roller: Roller | undefined): Promise<Outcome & { ok: true }> {
  const attempt = (dice: readonly TypedDie[]): Outcome =>
    apply(recording.rules, recording.state, dice.length > 0 ? { ...step, dice } : step, roller, { rollsTheRest: true });
  for (let dice = step.dice ?? []; ; ) {
    const outcome = attempt(dice);
    if (outcome.ok) return outcome;
    const { refusal } = outcome;
    if (refusal.code !== 'needsDice') throw new InputError(refusal.message);
    dice = await askText(describeRequest(refusal.details), (typed) => {
      const more = [...dice, ...readTypedDice(typed, refusal.details)];
      const tried = attempt(more);
      if (!tried.ok && tried.refusal.code !== 'needsDice') throw new InputError(tried.refusal.message);
      return more;
    });
  }
}

/** Whether it is safe to leave: the steps are in a file, or the GM does not want them. */
async function saveBeforeLeaving(recording: Recording): Promise<boolean> {
  recording.file ??= await askText('Save the steps as a scenario? Type a file name, or nothing.', (typed) => {
    if (typed.trim() !== '') refuseToReplace(typed.trim());
    return typed.trim() || undefined;
  }).catch(() => undefined);
  if (await forgiving(() => recording.save())) return true;
  recording.file = undefined;
  return false;
}
