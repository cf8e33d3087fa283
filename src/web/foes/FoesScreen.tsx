import './foes.css';
import type { ReactNode } from 'react';
import { ExportButton, ImportButton } from '../import/buttons.tsx';
import { Encounters } from './Encounters.tsx';
import { Library } from './Library.tsx';
import { OnTheTable } from './OnTheTable.tsx';

export function FoesScreen(): ReactNode {
  return (
    <div className="page">
      <div className="page-head">
        <h1>Foes</h1>
        <div className="row">
          <ImportButton />
          <ExportButton subject="library" />
        </div>
      </div>
      <div className="columns">
        <OnTheTable />
        <Encounters />
      </div>
      <Library />
    </div>
  );
}
