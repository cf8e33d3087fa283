import { Dices, Keyboard, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ShareButton } from '../sharing/ShareButton.tsx';
import { SaveStatus } from '../storage/SaveStatus.tsx';
import { usePreferences } from '../store/preferences.ts';
import { tableStore } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useRoute } from './route.ts';
import { screens } from './screens.ts';
import { UndoButtons } from './UndoButtons.tsx';

export function Masthead(): ReactNode {
  const name = tableStore((table) => table?.campaign.name);
  const current = useRoute((route) => route.path);
  const typedDice = usePreferences((preferences) => preferences.typedDice);
  return (
    <header className="masthead screen-only">
      <a className="masthead-title" href="#/campaigns" title="All campaigns">
        <img src="icon.svg" alt="" width="30" height="30" />
        <span>
          <b>{name}</b>
          <SaveStatus />
        </span>
      </a>
      <nav aria-label="Screens">
        {screens.map(
          ({ path, title, icon: Icon }) =>
            Icon && (
              <a key={path} href={`#/${path}`} aria-current={path === current ? 'page' : undefined}>
                <Icon size={18} aria-hidden />
                {title}
              </a>
            ),
        )}
      </nav>
      <div className="masthead-tools">
        <UndoButtons />
        <ShareButton />
        <Button
          kind="quiet"
          icon={typedDice ? Keyboard : Dices}
          title={typedDice ? 'Switch to dice rolled by the app' : 'Switch to dice typed in from the table'}
          onClick={() => usePreferences.setState({ typedDice: !typedDice })}
        >
          <span className="masthead-words">{typedDice ? 'Dice: typed' : 'Dice: rolled'}</span>
        </Button>
        <IconButton icon={SunMoon} label="Switch theme" onClick={switchTheme} />
      </div>
    </header>
  );
}

function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (usePreferences.getState().theme ?? system) === 'dark' ? 'light' : 'dark';
  usePreferences.setState({ theme: next === system ? null : next });
}
