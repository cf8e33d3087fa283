import { Flag, Keyboard, MonitorUp, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AddFoesDialog } from '../foes/AddFoesDialog.tsx';
import { FightTools } from '../lab/buttons.tsx';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { EndDialog } from './EndDialog.tsx';
import { KeysDialog } from './KeysDialog.tsx';

export function Toolbar(): ReactNode {
  const { round, turn, combatants } = useTable().standings;
  const [open, setOpen] = useState<'foes' | 'end' | 'keys' | null>(null);
  const close = (): void => setOpen(null);
  const beginOrEnd = (): unknown => (round === null ? take({ do: 'start' }) : setOpen('end'));
  useShortcuts({ b: beginOrEnd, n: () => setOpen('foes'), '?': () => setOpen('keys') });

  const standing = new Set(combatants.flatMap(({ out, absent, side }) => (out || absent ? [] : side)));
  const news =
    standing.size === 0
      ? 'Everyone is out'
      : standing.size === 1
        ? `Only ${[...standing]} still stands`
        : `${turn} to act`;
  return (
    <div className="fight-bar">
      <h1>{round === null ? 'Between fights' : `Round ${round}`}</h1>
      <p className="lede">{round !== null && news}</p>
      <div className="fight-tools">
        <FightTools />
        <Button kind="quiet" icon={Plus} onClick={() => setOpen('foes')}>
          <span>Add foes</span>
        </Button>
        <Button
          kind="quiet"
          icon={MonitorUp}
          onClick={() => window.open('#/player', 'ironwill-players', 'popup,width=1280,height=800')}
        >
          <span>Player window</span>
        </Button>
        <Button kind="quiet" icon={Keyboard} className="with-keyboard" onClick={() => setOpen('keys')}>
          <span>Shortcuts</span>
        </Button>
        {round !== null && (
          <Button kind={standing.size > 1 ? 'plain' : 'primary'} icon={Flag} onClick={beginOrEnd}>
            <span>End fight</span>
          </Button>
        )}
      </div>
      {open === 'foes' && <AddFoesDialog onClose={close} />}
      {open === 'end' && <EndDialog onClose={close} />}
      {open === 'keys' && <KeysDialog onClose={close} />}
    </div>
  );
}
