import { type ReactNode, useState } from 'react';
import type { Standing } from '../../rules/steps/standing.ts';
import { takeOrThrow, tell } from '../store/actions.ts';
import { Button } from '../ui/Button.tsx';
import { reporting, toast } from '../ui/toast.ts';
import { type Offer, takesTarget } from './offers.ts';
import { UseDialog } from './UseDialog.tsx';

/** Uses an ability or an action from a sheet or in camp. It asks first only if there is something to ask. */
export function UseButton({ of, offer, children }: { of: Standing; offer: Offer; children: ReactNode }): ReactNode {
  const [asking, setAsking] = useState(false);
  const { refusal, warning } = offer;
  const press = (): void => {
    const [only] = offer.steps();
    if (refusal) toast(refusal.message, 'problem');
    else if (!only || warning || takesTarget(offer)) setAsking(true);
    else void reporting(() => takeOrThrow(only.step).then(tell));
  };
  return (
    <>
      <Button aria-disabled={refusal !== null} title={refusal?.message} onClick={press}>
        {children}
      </Button>
      {asking && (
        <UseDialog
          actor={of}
          offers={[offer]}
          first={offer.name}
          onUse={(step) => takeOrThrow(step).then(tell)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
