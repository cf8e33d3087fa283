import type { ReactNode } from 'react';
import { percent } from '../../../base/words.ts';
import { isCharacter } from '../../../files/campaign/campaign.ts';
import type { SimulationResult } from '../../../lab/simulation/simulator.ts';
import { describeUnused } from '../../../text/forecast.ts';
import { LeftTable, leftNote } from '../parts/LeftTable.tsx';

/** What the characters have left, or everyone if there are none, and what the forecast could not count. */
export function Aftermath({ result }: { result: SimulationResult }): ReactNode {
  const { combatants, anyoneFalls, notes, formation } = result;
  const party = combatants.filter(isCharacter);
  const caveats = [...notes.filter((note) => note !== formation.note), ...describeUnused(combatants)];
  return (
    <div className="stack">
      <h3>What they have left</h3>
      {party[0] && (
        <p>
          One of the party or more falls in <b>{percent(anyoneFalls[party[0].side]!)}</b> of fights.
        </p>
      )}
      <LeftTable title="What they have left" of={party.length > 0 ? party : combatants} />
      {[leftNote, ...caveats].map((line) => (
        <small key={line}>{line}</small>
      ))}
    </div>
  );
}
