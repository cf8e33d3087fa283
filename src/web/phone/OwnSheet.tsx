import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Described, Sheet, SheetFigure } from '../../seats/view.ts';
import { Button } from '../ui/Button.tsx';
import { Explained } from '../ui/Explained.tsx';
import { Stat } from '../ui/Stat.tsx';
import { make } from './line.ts';

export function OwnSheet({ sheet }: { sheet: Sheet }): ReactNode {
  const list = (title: string, all: readonly Described[]): ReactNode =>
    all.length > 0 && (
      <section>
        <h2 className="ruled">{title}</h2>
        {all.map(({ name, description }) => (
          <p key={name}>
            <b>{name}</b> {sheet.maintaining.includes(name) && <span className="tag psi">kept up</span>}{' '}
            <small>{description}</small>
          </p>
        ))}
      </section>
    );
  return (
    <article className="own-sheet">
      <p className="lede">{sheet.title}</p>
      <Figures all={[...sheet.scores, ...sheet.saves]} />
      <Figures all={sheet.figures} />
      {list('Conditions', sheet.conditions)}
      {list('Weapons, spells and potions', sheet.actions)}
      {list('Modes', sheet.modes)}
      {list('Abilities', sheet.abilities)}
      <Button icon={LogOut} onClick={() => make({ type: 'leave' })}>
        Give up this seat
      </Button>
    </article>
  );
}

function Figures({ all }: { all: readonly SheetFigure[] }): ReactNode {
  return (
    <dl className="stats">
      {all.map(({ name, value, sum }) => {
        // "16 (+3)" and "212 of 280" are a figure with a note beneath it.
        const [figure, ...note] = value.split(' ');
        return (
          <Stat key={name} label={name} note={note.join(' ')}>
            {sum ? <Explained why={sum}>{figure}</Explained> : figure}
          </Stat>
        );
      })}
    </dl>
  );
}
