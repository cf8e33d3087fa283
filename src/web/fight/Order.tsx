import './order.css';
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { type Badge, badgesOf } from '../../seats/tokens.ts';
import { Counter } from '../map/Counter.tsx';
import { Conditions } from '../sheet/Conditions.tsx';
import { useTable } from '../store/table.ts';
import { MarginBar } from '../ui/MarginBar.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { Armor } from './Armor.tsx';
import { type Line, linesOf } from './lines.ts';
import { PickedTools } from './PickedTools.tsx';
import { type Attention, cycled } from './use-attention.ts';

/** While `aiming`, the arrow keys are for that. */
export function Order({ attention, aiming }: { attention: Attention; aiming: boolean }): ReactNode {
  const { standings } = useTable();
  const { picked, pick } = attention;
  const lines = linesOf(standings);
  const badges = badgesOf(standings.combatants);
  const step = (by: 1 | -1, adding: boolean): void => {
    const next = cycled(
      lines.map(({ combatant }) => combatant),
      picked.at(-1),
      by,
    );
    if (next) pick(next.id, adding);
  };
  useShortcuts(
    aiming ? {} : { ArrowDown: ({ shiftKey }) => step(1, shiftKey), ArrowUp: ({ shiftKey }) => step(-1, shiftKey) },
  );
  return (
    <section className="order pane" aria-label="Turn order">
      <ol>
        {lines.map((line, index) => (
          <Row
            key={line.combatant.id}
            {...line}
            opensGroup={line.group !== lines[index - 1]?.group}
            badge={badges.get(line.combatant.id)!}
            picked={picked.includes(line.combatant)}
            onPick={pick}
          />
        ))}
      </ol>
      <PickedTools attention={attention} lines={lines} />
    </section>
  );
}

interface RowProps extends Line {
  readonly opensGroup: boolean;
  readonly badge: Badge;
  readonly picked: boolean;
  onPick(id: string, adding: boolean): void;
}

function Row({ combatant, place, group, opensGroup, badge, picked, onPick }: RowProps): ReactNode {
  const { id, name } = combatant;
  const acting = place?.status === 'acting';
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (acting) row.current!.scrollIntoView({ block: 'nearest' });
  }, [acting]);
  useEffect(() => {
    if (picked) row.current!.scrollIntoView({ block: 'nearest' });
  }, [picked]);
  return (
    <li ref={row} aria-current={acting || undefined}>
      {opensGroup && <p className="eyebrow">{group}</p>}
      <div className="fighter" data-picked={picked || undefined}>
        <label className="fighter-tick">
          <input type="checkbox" aria-label={`Select ${name}`} checked={picked} onChange={() => onPick(id, true)} />
        </label>
        <Counter {...badge} />
        <button
          type="button"
          className="fighter-name"
          onClick={(event) => onPick(id, event.shiftKey || event.ctrlKey || event.metaKey)}
        >
          {name}
        </button>
        {place?.status === 'done' && <Check className="fighter-done" size={14} role="img" aria-label="has acted" />}
        <Armor of={combatant} />
        <MarginBar of={combatant} />
        <Conditions of={combatant} waiting={place?.status === 'waiting'} />
      </div>
    </li>
  );
}
