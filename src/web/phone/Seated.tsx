import { Dices, Keyboard, ListOrdered, Map as MapIcon, ScrollText, Swords, UserRound } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { OwnView, View } from '../../seats/view.ts';
import { Counter } from '../map/Counter.tsx';
import { BoardLog, BoardOrder } from '../player/PlayerBoard.tsx';
import { Button } from '../ui/Button.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { OwnSheet } from './OwnSheet.tsx';
import { usePlayer } from './preferences.ts';
import { TouchMap } from './TouchMap.tsx';
import { Turn } from './Turn.tsx';

const tabs = { Act: Swords, Order: ListOrdered, Map: MapIcon, Log: ScrollText, Sheet: UserRound };
type Tab = keyof typeof tabs;

export function Seated({ view, you }: { view: View; you: OwnView }): ReactNode {
  const { sheet } = you;
  const [tab, setTab] = useState<Tab>('Act');
  const typedDice = usePlayer((player) => player.typedDice);
  const acting = view.order.find((each) => each.acting);
  const own = view.order.find(({ id }) => id === sheet.id);
  const isYours = own?.acting ?? false;
  useEffect(() => {
    document.title = `${isYours ? 'Your turn' : sheet.name} · Ironwill`;
    if (isYours) setTab('Act');
  }, [isYours, sheet.name]);

  return (
    <>
      <header className="seat-head">
        {own && <Counter {...own.badge} />}
        <div>
          <h1>{sheet.name}</h1>
          <small>
            {[`Psionic AC ${sheet.numbers.psionicAC}`, sheet.defense ?? [], own?.words ?? []].flat().join(' · ')}
          </small>
        </div>
        <Button
          kind="quiet"
          icon={typedDice ? Keyboard : Dices}
          onClick={() => usePlayer.setState({ typedDice: !typedDice })}
        >
          <span className="visually-hidden">Dice:</span> {typedDice ? 'typed' : 'rolled'}
        </Button>
        <MarginBar of={sheet.numbers} large />
        <p className="seat-round" data-yours={isYours || undefined} aria-live="polite">
          <b>{view.round === null ? 'All is quiet' : `Round ${view.round}`}</b>{' '}
          {isYours ? 'Your turn' : acting && `${acting.name} to act`}
        </p>
      </header>
      <main className="seat-body" data-tab={tab}>
        {/* A choice that is half made outlasts a look at another tab, but not the turn that it was for. */}
        <Turn key={view.round === null ? '' : view.moment} view={view} you={you} hidden={tab !== 'Act'} />
        {tab === 'Order' && <BoardOrder view={view} />}
        {tab === 'Map' &&
          (view.tokens.length > 0 ? <TouchMap view={view} you={you} /> : <p className="lede">No map is laid out.</p>)}
        {tab === 'Log' && <BoardLog view={view} />}
        {tab === 'Sheet' && <OwnSheet sheet={sheet} />}
      </main>
      <nav className="seat-tabs" aria-label="Screens">
        {Object.entries(tabs).map(([name, Icon]) => (
          <button key={name} type="button" aria-current={name === tab || undefined} onClick={() => setTab(name as Tab)}>
            <Icon size={20} aria-hidden />
            {name}
          </button>
        ))}
      </nav>
    </>
  );
}
