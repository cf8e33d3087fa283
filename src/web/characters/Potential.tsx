import { type ReactNode, useState } from 'react';
import { counted, listed } from '../../base/words.ts';
import { nextUnlock } from '../../rules/state/stats.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { marked } from '../../text/modes.ts';
import { takeOrThrow, tell } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useUnfinished } from '../ui/unfinished.ts';
import { type Checked, type Pass, PsionicCheck } from './PsionicCheck.tsx';

/** Where a character stands with psionics, and what comes next. */
export function Potential({ of }: { of: Standing }): ReactNode {
  const { rules, campaign } = useTable();
  const [checking, setChecking] = useState(false);
  const { fight, combatants } = campaign.state;
  const [pass, setPass] = useUnfinished<Pass>(`pass of ${of.id}`);
  const finish = async ({ step }: Checked): Promise<void> => {
    const events = await takeOrThrow(step);
    setChecking(false);
    setPass(undefined);
    tell(events);
  };
  const held = of.abilities.length;
  const next = nextUnlock(rules, held);

  if (!of.checked)
    return (
      <section className="section-head">
        <p className="soft">
          {of.name} {pass ? 'passed the psionic check, and has a choice to make' : 'has not made the psionic check'}
          {fight && ', which must wait until the fight has ended'}.
        </p>
        <Button kind="psionic" disabled={fight !== null} onClick={() => setChecking(true)}>
          {pass ? 'Accept or decline' : 'Make the check'}
        </Button>
        {checking && (
          <Dialog title="The psionic check" onClose={() => setChecking(false)}>
            <PsionicCheck
              of={combatants.find(({ id }) => id === of.id)!}
              pass={pass}
              onPass={setPass}
              onDone={finish}
            />
          </Dialog>
        )}
      </section>
    );
  if (of.maxAbilities === 0) return of.modes.length === 0 && <p className="soft">{of.name} is not psionic.</p>;
  return (
    <p className="potential">
      <span aria-hidden>
        {'◆'.repeat(Math.min(held, 20))}
        {'◇'.repeat(Math.max(0, Math.min(of.maxAbilities, 20) - held))}
      </span>
      <span>
        <b>
          {held} of {counted(of.maxAbilities, 'ability')}.
        </b>{' '}
        {held < of.maxAbilities && 'Each new level brings a roll for another. '}
        {next &&
          (next.abilities <= of.maxAbilities
            ? `Next: ${listed(next.modes.map((mode) => marked(rules, mode)))}, at ${next.abilities}.`
            : 'No more modes are within reach.')}
      </span>
    </p>
  );
}
