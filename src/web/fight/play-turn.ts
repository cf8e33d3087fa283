import { InputError } from '../../base/input-error.ts';
import { apply } from '../../files/scenario/apply.ts';
import { Refused } from '../../rules/state/refusal.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { takeOrThrow } from '../store/actions.ts';
import { table } from '../store/table.ts';
import { reporting } from '../ui/toast.ts';

/** More than any tactic makes before it acts. */
const MOST_FREE_STEPS = 4;

/** Makes the lab's move for whoever has the turn, as one action. The dice are the table's. */
export function playTurn(): Promise<unknown> {
  const { rules, campaign, head } = table();
  return reporting(async () => {
    const { suggest } = await import('../../lab/suggest.ts').catch(() => {
      throw new InputError('The lab could not be loaded. Reload and try again.');
    });
    // While the lab was loading, the GM may have played the turn after all.
    if (table().head.revision !== head.revision) return;
    let { state } = campaign;
    const steps: Step[] = [suggest(rules, state, undefined, head.position)];
    while (isFree(steps.at(-1)!) && steps.length <= MOST_FREE_STEPS) {
      const outcome = apply(rules, state, steps.at(-1)!);
      if (!outcome.ok) throw new Refused(outcome.refusal);
      state = outcome.state;
      // A defense's cost never fells a tactic's user, so the turn is still theirs.
      steps.push(suggest(rules, state, undefined, head.position));
    }
    await takeOrThrow(steps);
  });
}

/** These take neither the turn nor any dice. */
function isFree(step: Step): boolean {
  return step.do === 'defend' || step.do === 'move';
}
