import { Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { relayLimits } from '../../files/relay.ts';
import icon from '../public/icon.svg';
import type { Character } from '../sharing/messages.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';
import { make, useCanMove } from './line.ts';
import { usePlayer } from './preferences.ts';

/** Any screen that comes before a seat. */
export function Porch({ title, words, children }: { title: string; words: string; children?: ReactNode }): ReactNode {
  return (
    <main className="porch">
      <img src={icon} alt="" width="56" height="56" />
      <h1>{title}</h1>
      <p className="lede">{words}</p>
      {children}
    </main>
  );
}

export function Door({ characters }: { characters: readonly Character[] }): ReactNode {
  const name = usePlayer((player) => player.name);
  const canMove = useCanMove();
  const knock = (character: string | null): unknown => make({ type: 'knock', name, character });
  return (
    <Porch
      title="Who are you playing?"
      words={
        characters.length > 0 ? 'Pick a character, and the GM will let you in.' : 'The party has no characters yet.'
      }
    >
      <TextField
        label="Your name, if you like"
        maxLength={relayLimits.nameLength}
        value={name}
        onChange={({ target }) => usePlayer.setState({ name: target.value })}
      />
      <fieldset className="stack" aria-label="Characters" disabled={!canMove}>
        {characters.map(({ id, name, taken }) => (
          <Button key={id} className="porch-character" onClick={() => knock(id)}>
            {name} {taken && <span className="tag">taken</span>}
          </Button>
        ))}
        <Button kind="quiet" icon={Tv} onClick={() => knock(null)}>
          Just watch
        </Button>
      </fieldset>
    </Porch>
  );
}
