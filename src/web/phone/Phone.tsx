import { WifiOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { PlayerBoard } from '../player/PlayerBoard.tsx';
import type { Screen } from '../sharing/messages.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Door, Porch } from './Door.tsx';
import { type Line, make, useLine } from './line.ts';
import { Seated } from './Seated.tsx';
import './phone.css';

const withNoScreen: Record<Line['status'], [title: string, words: string]> = {
  calling: ['Ironwill', 'Looking for the table…'],
  here: ['Ironwill', 'Looking for the table…'],
  away: ['The GM is away', "The GM's tab is not answering. This page carries on when it does."],
  lost: ['Out of touch', "Check that you are on the GM's Wi-Fi. This page keeps trying."],
  badLink: ['This link no longer works', 'Ask the GM for the new one.'],
  stopped: ['The GM has stopped sharing', 'Thank you for playing.'],
  full: ['The table is full', 'This page keeps trying, and gets in when someone leaves.'],
};

const outOfTouch: Partial<Record<Line['status'], string>> = {
  lost: 'Out of touch. Trying again…',
  away: "Out of touch: the GM's tab is not answering.",
};

export function Phone(): ReactNode {
  const { status, screen, notice } = useLine();
  const trouble = screen && outOfTouch[status];
  const [title, words] = withNoScreen[status];
  return (
    <div className="phone">
      <div role="alert">
        {trouble && (
          <p className="phone-lost">
            <WifiOff size={18} aria-hidden /> {trouble}
          </p>
        )}
        {notice && screen && (
          <p className="phone-notice problem">
            {notice} <IconButton icon={X} label="Dismiss" onClick={() => useLine.setState({ notice: null })} />
          </p>
        )}
      </div>
      {screen ? <Shown screen={screen} /> : <Porch title={title} words={words} />}
    </div>
  );
}

function Shown({ screen }: { screen: Screen }): ReactNode {
  switch (screen.at) {
    case 'door':
      return <Door characters={screen.characters} />;
    case 'knocking':
      return (
        <Porch
          title="Waiting for the GM"
          words={`You have asked to ${screen.character === null ? 'watch' : `play ${screen.character}`}.`}
        >
          <Button onClick={() => make({ type: 'leave' })}>Choose again</Button>
        </Porch>
      );
    case 'pause':
      return <Porch title="One moment" words="The GM has put this game aside. It comes back here when they open it." />;
    case 'table':
      return screen.view.you ? <Seated view={screen.view} you={screen.view.you} /> : <PlayerBoard view={screen.view} />;
  }
}
