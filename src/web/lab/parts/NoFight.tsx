import type { ReactNode } from 'react';
import { Empty } from '../../ui/Empty.tsx';

/** `children` say what it takes. */
export function NoFight({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Empty title={title}>
      <p>{children}</p>
      <div className="row">
        <a className="button" href="#/characters">
          Add characters
        </a>
        <a className="button" href="#/foes">
          Prepare an encounter
        </a>
      </div>
    </Empty>
  );
}
