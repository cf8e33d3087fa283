import { useUnfinished } from '../ui/unfinished.ts';
import './characters.css';
import { Dices, PenLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isCharacter } from '../../files/campaign/campaign.ts';
import { ExportButton, ImportButton } from '../import/buttons.tsx';
import { ConditionNames } from '../sheet/Conditions.tsx';
import { go, useRoute } from '../shell/route.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { addressOf } from './address.ts';
import { Creation, NEW_CHARACTER } from './Creation.tsx';
import { Sheet } from './Sheet.tsx';
import { TypeInDialog } from './TypeInDialog.tsx';

export function CharactersScreen(): ReactNode {
  const party = useTable().standings.combatants.filter(isCharacter);
  const asked = useRoute((route) => route.rest[0]);
  const [typing, setTyping] = useState(false);
  const [unfinished] = useUnfinished(NEW_CHARACTER);
  if (asked === 'new') return <Creation />;

  const shown = party.find(({ id }) => addressOf(id) === `characters/${asked}`) ?? party[0];
  const ways = (
    <div className="row">
      <Button kind={shown ? 'plain' : 'primary'} icon={Dices} onClick={() => go('characters/new')}>
        {unfinished ? 'Finish the new one' : 'Roll one up'}
      </Button>
      <Button icon={PenLine} onClick={() => setTyping(true)}>
        Type one in
      </Button>
      <ImportButton characters />
      {shown && <ExportButton subject="characters" />}
    </div>
  );
  return (
    <div className="page">
      <div className="page-head screen-only">
        <h1>Characters</h1>
        {shown && ways}
      </div>
      {shown ? (
        <div className="party">
          <nav aria-label="Party" className="screen-only">
            {party.map((each) => (
              <a key={each.id} href={`#/${addressOf(each.id)}`} aria-current={each === shown ? 'page' : undefined}>
                <span>
                  <b>{each.name}</b> <small>level {each.level}</small>
                  <ConditionNames of={each} />
                </span>
                <MarginBar of={each} />
              </a>
            ))}
          </nav>
          <Sheet key={shown.id} of={shown} />
        </div>
      ) : (
        <Empty title="Nobody is in the party yet">
          <p>
            Roll up a character step by step, with the psionic check and its odds, or type in one that a player already
            has.
          </p>
          {ways}
        </Empty>
      )}
      {typing && <TypeInDialog onClose={() => setTyping(false)} />}
    </div>
  );
}
