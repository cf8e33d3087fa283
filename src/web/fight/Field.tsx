import { MapPin, MapPinMinus, MapPinOff, MapPinPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../base/words.ts';
import type { Point } from '../../rules/state/state.ts';
import { tokensOf } from '../../seats/tokens.ts';
import { namesOf } from '../log/words.ts';
import { BattleMap } from '../map/BattleMap.tsx';
import { layoutOf } from '../map/placing.ts';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import type { Sighting } from './aim.ts';
import type { Attention } from './use-attention.ts';

interface Props {
  readonly attention: Attention;
  readonly sighting: Sighting | null;
  onAim(at: string | Point): void;
}

/** The map, or the offer of one. */
export function Field({ attention: { actor, target, picked, pick }, sighting, onAim }: Props): ReactNode {
  const { rules, standings } = useTable();
  const tokens = tokensOf(rules, standings);
  const unplaced = standings.combatants.filter(({ at, absent }) => !at && !absent);
  const place = (): unknown =>
    take([], {
      note: `Put on the map: ${namesOf(unplaced)}.`,
      layout: layoutOf(rules, standings.combatants),
    });
  const putAway = (): unknown =>
    take({ do: 'edit', target: tokens.map(({ id }) => id), clear: ['at'] }, { note: 'The map is put away.' });
  const placed = picked.filter(({ at, absent }) => at && !absent);
  const leaving = placed.length === 1 ? placed[0]!.name : counted(placed.length, 'token');
  const takeOff = (): unknown =>
    take({ do: 'edit', target: placed.map(({ id }) => id), clear: ['at'] }, { note: `Taken off the map: ${leaving}.` });

  if (tokens.length === 0)
    return (
      <section className="field-pane mapless" aria-label="Map">
        <p className="soft">With no map, everyone counts as {rules.unplacedDistance} ft apart.</p>
        <Button icon={MapPin} onClick={place}>
          Lay out a map
        </Button>
      </section>
    );
  return (
    <section className="field-pane pane" aria-label="Map">
      <BattleMap
        rules={rules}
        tokens={tokens}
        picked={picked.map(({ id }) => id)}
        marked={(sighting?.caught ?? (target ? [target] : [])).map(({ id }) => id)}
        area={sighting?.area ?? null}
        onPick={pick}
        onMove={(by, to) => take({ do: 'move', by, to })}
        onAim={(at) => (at !== actor?.id || sighting?.area?.shape === 'burst') && onAim(at)}
      >
        {unplaced.length > 0 && (
          <IconButton kind="primary" icon={MapPinPlus} label={`Put ${namesOf(unplaced)} on the map`} onClick={place} />
        )}
        {placed.length > 0 && <IconButton icon={MapPinMinus} label={`Take ${leaving} off the map`} onClick={takeOff} />}
        <IconButton icon={MapPinOff} label="Put the map away" onClick={putAway} />
      </BattleMap>
    </section>
  );
}
