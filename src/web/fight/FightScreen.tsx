import type { ReactNode } from 'react';
import { LogView } from '../log/LogView.tsx';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { SumOf } from '../ui/Explained.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';

export function FightScreen(): ReactNode {
  const { campaign, standings } = useTable();
  const turn = campaign.state.fight?.turn;
  return (
    <div className="page">
      <h1>Fight</h1>
      <div className="columns">
        <ul className="stack">
          {standings.combatants.map((each) => (
            <li key={each.id}>
              {each.name} <SumOf sum={each.psionicACSum} />
              <MarginBar of={each} />
            </li>
          ))}
          <li>{turn && <Button onClick={() => take({ do: 'pass', by: turn })}>Pass</Button>}</li>
        </ul>
        <LogView />
      </div>
    </div>
  );
}
