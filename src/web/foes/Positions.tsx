import { MapPin, MapPinOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { foeSide, isCharacter } from '../../files/campaign/campaign.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { Point } from '../../rules/state/state.ts';
import { badgesOf, type Token } from '../../seats/tokens.ts';
import { BattleMap } from '../map/BattleMap.tsx';
import { laidOut, spotsFor } from '../map/placing.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { numbered } from './copies.ts';

interface Props {
  readonly foes: readonly CombatantInput[];
  onChange(foes: readonly CombatantInput[]): void;
}

/** Where an encounter's foes will stand. The party are shown for scale, and are not moved. */
export function Positions({ foes, onChange }: Props): ReactNode {
  const { rules, standings } = useTable();
  const [picked, setPicked] = useState('0');
  const party = laidOut(rules, standings.combatants.filter(isCharacter));
  const sided = numbered(foes, []).map((sheet) => ({ side: foeSide, ...sheet }));
  const spots = spotsFor(sided, party, rules.unplacedDistance);
  const place = (moved?: string, to?: Point): void =>
    onChange(foes.map((sheet, index) => ({ ...sheet, at: String(index) === moved ? to : spots[index] })));
  if (!foes.some(({ at }) => at))
    return (
      <div className="row">
        <Button icon={MapPin} onClick={() => place()}>
          Give them positions
        </Button>
      </div>
    );

  const everyone = [
    ...party.map(({ id, name, side, at }) => ({ id, name, side, at: at!, out: false, hidden: false })),
    ...sided.map(({ name, side, hidden = false }, index) => ({
      id: String(index),
      name,
      side,
      at: spots[index]!,
      out: false,
      hidden,
    })),
  ];
  const badges = badgesOf(everyone);
  const tokens = everyone.map(
    ({ id, name, at }): Token => ({ ...badges.get(id)!, id, name, at, acting: false, conditions: [], aura: null }),
  );
  return (
    <section className="positions" aria-label="Positions">
      <BattleMap
        rules={rules}
        tokens={tokens}
        picked={[picked]}
        marked={[]}
        area={null}
        onPick={setPicked}
        onMove={place}
      >
        <IconButton
          icon={MapPinOff}
          label="Forget the positions"
          onClick={() => onChange(foes.map(({ at: _, ...sheet }) => sheet))}
        />
      </BattleMap>
    </section>
  );
}
