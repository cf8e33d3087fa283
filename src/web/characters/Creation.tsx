import { type ReactNode, useState } from 'react';
import { statName, stats } from '../../rules/state/stats.ts';
import { ActionList } from '../actions/ActionList.tsx';
import { BONUS } from '../actions/EffectFields.tsx';
import { Events } from '../log/Events.tsx';
import { arrivalOf } from '../map/placing.ts';
import { shelved } from '../sheet/sheets.ts';
import { go } from '../shell/route.ts';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Form } from '../ui/Form.tsx';
import { useUnfinished } from '../ui/unfinished.ts';
import { WholeField } from '../ui/WholeField.tsx';
import { goToNewest } from './address.ts';
import { Beginnings, type Begun, type Draft } from './Beginnings.tsx';
import { type Pass, PsionicCheck } from './PsionicCheck.tsx';

export const NEW_CHARACTER: string = 'new character';

/** What each step has come to. */
interface Progress {
  readonly begun?: Begun;
  readonly named?: Draft;
  readonly pass?: Pass;
  readonly checked?: Draft;
}

/** Guided creation. Nothing reaches the campaign until the end, when all of it is one action. */
export function Creation(): ReactNode {
  const table = useTable();
  const [progress = {}, setProgress] = useUnfinished<Progress>(NEW_CHARACTER);
  const [joined, setJoined] = useState(false);
  const { begun = {}, named, pass, checked } = progress;
  const advance = (changes: Progress): void => setProgress({ ...progress, ...changes });
  const equip = (changes: Partial<Draft['sheet']>): void =>
    advance({ checked: { ...checked!, sheet: { ...checked!.sheet, ...changes } } });

  const join = async ({ sheet, events }: Draft): Promise<void> => {
    // Others may have come to the table since the first roll, and taken the id that these events were given.
    const who = { id: `#${table.campaign.state.nextId}`, name: sheet.name };
    const after = [...named!.events, ...events].map((event) => ('who' in event ? { ...event, who } : event));
    const { step, layout } = arrivalOf(table, [shelved(table.rules, sheet)]);
    await takeOrThrow(step, { note: `${sheet.name} is rolled up.`, after, layout });
    setJoined(true);
    setProgress(undefined);
    goToNewest();
  };
  const discard = (): void => {
    setProgress(undefined);
    go('characters');
  };

  if (joined) return null;
  return (
    <div className="page creation">
      <div className="page-head">
        <h1>A new character</h1>
        <Button kind="quiet" onClick={discard}>
          Discard
        </Button>
      </div>
      <ol>
        <li aria-current={named ? undefined : 'step'}>
          <h2>Name and stats</h2>
          {named ? (
            <p>
              <b>{named.sheet.name}</b>: {stats.map((stat) => `${statName(stat)} ${named.sheet[stat]}`).join(', ')},{' '}
              {named.sheet.hp} HP.
            </p>
          ) : (
            <Beginnings begun={begun} onChange={(begun) => advance({ begun })} onDone={(named) => advance({ named })} />
          )}
        </li>
        <li aria-current={named && !checked ? 'step' : undefined}>
          <h2>The psionic check</h2>
          {named && !checked && (
            <PsionicCheck
              of={named.sheet}
              pass={pass}
              onPass={(pass) => advance({ pass })}
              onDone={({ sheet, events }) => advance({ checked: { sheet, events } })}
            />
          )}
          {checked && <Events events={checked.events} />}
        </li>
        <li aria-current={checked ? 'step' : undefined}>
          <h2>Armor, arms and spells</h2>
          {checked && (
            <Form submit="Add to the party" onSubmit={() => join(checked)}>
              <div className="row">
                <WholeField
                  autoFocus
                  label="Armor Class"
                  {...BONUS}
                  value={checked.sheet.ac}
                  onChange={(ac) => equip({ ac })}
                />
              </div>
              <ActionList of={checked.sheet} onChange={equip} />
            </Form>
          )}
        </li>
      </ol>
    </div>
  );
}
