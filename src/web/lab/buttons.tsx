// The ways into the lab from other screens. Only this file loads with them.

import { Lightbulb, Scale, TrendingUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { fold } from '../../base/names.ts';
import { table, useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { toast } from '../ui/toast.ts';

type Dialogs = typeof import('./dialogs.tsx');

/** Long enough for the screen itself to be drawn first. */
const WARM_UP_MS = 500;

/** Gets the lab's code and a worker ready while the GM reads the screen, so that a click has only to play trials. */
function useDialogs(): [dialogs: Dialogs | null, open: () => void, close: () => void] {
  const [dialogs, setDialogs] = useState<Dialogs | null>(null);
  useEffect(() => {
    const opened = table();
    const warmUp = (): unknown =>
      import('./dialogs.tsx').then(
        (lab) => lab.getReady(opened),
        () => null,
      );
    const timer = setTimeout(warmUp, WARM_UP_MS);
    return () => clearTimeout(timer);
  }, []);
  const open = (): unknown =>
    import('./dialogs.tsx').then(setDialogs, () =>
      toast('The lab could not be loaded. Reload and try again.', 'problem'),
    );
  return [dialogs, open, () => setDialogs(null)];
}

/** For a prepared encounter. */
export function EncounterForecast({ id }: { id: string }): ReactNode {
  const [forecast, openForecast, closeForecast] = useDialogs();
  const [balance, openBalance, closeBalance] = useDialogs();
  return (
    <>
      <Button icon={TrendingUp} onClick={openForecast}>
        Forecast
      </Button>
      <Button icon={Scale} onClick={openBalance}>
        Balance
      </Button>
      {forecast && <forecast.ForecastDialog matchup={id} onClose={closeForecast} />}
      {balance && <balance.BalanceDialog id={id} onClose={closeBalance} />}
    </>
  );
}

/** For the fight's toolbar. Advice is on offer while the fight is one on one. */
export function FightTools(): ReactNode {
  const { round, combatants } = useTable().standings;
  const [forecast, openForecast, closeForecast] = useDialogs();
  const [advice, openAdvice, closeAdvice] = useDialogs();
  const [first, second, third] = combatants.filter(({ out, absent }) => !out && !absent);
  const oneOnOne = round !== null && second !== undefined && !third && fold(first!.side) !== fold(second.side);
  useShortcuts({ o: openForecast, i: oneOnOne ? openAdvice : undefined });
  return (
    <>
      {oneOnOne && (
        <Button kind="quiet" icon={Lightbulb} onClick={openAdvice}>
          <span>Advice</span>
        </Button>
      )}
      <Button kind="quiet" icon={TrendingUp} onClick={openForecast}>
        <span>Forecast</span>
      </Button>
      {forecast && <forecast.ForecastDialog onClose={closeForecast} />}
      {advice && oneOnOne && <advice.AdviceDialog onClose={closeAdvice} />}
    </>
  );
}
