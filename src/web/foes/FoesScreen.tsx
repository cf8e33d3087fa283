import './foes.css';
import type { ReactNode } from 'react';
import { Encounters } from './Encounters.tsx';
import { Library } from './Library.tsx';
import { OnTheTable } from './OnTheTable.tsx';

export function FoesScreen(): ReactNode {
  return (
    <div className="page">
      <div className="page-head">
        <h1>Foes</h1>
      </div>
      <div className="columns">
        <OnTheTable />
        <Encounters />
      </div>
      <Library />
    </div>
  );
}
