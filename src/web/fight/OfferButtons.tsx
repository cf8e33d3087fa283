import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { signed } from '../../base/words.ts';
import { abilityOdds } from '../../lab/odds.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { describeAttackMode, describeDefenseMode } from '../../text/modes.ts';
import { useTable } from '../store/table.ts';
import { Chances, chance, otherChances } from './Chances.tsx';
import type { Offer } from './offers.ts';

interface Props {
  readonly offer: Offer;
  readonly actor: Standing;
  onChoose(offer: Offer): void;
}

export function AttackButton({ offer, actor, onChoose }: Props): ReactNode {
  const { rules } = useTable();
  const { name, cost, odds, why } = offer;
  const mode = offer.do === 'attack' ? rules.attackModes.find((each) => each.name === name) : undefined;
  const damage = mode
    ? `${mode.damage.text}${mode.hpDamage ? ` and ${mode.hpDamage.text} HP` : ''}${mode.cone ? ' cone' : ''}`
    : actor.weapon?.damage;
  const facts = [cost > 0 && `costs ${cost} HP`, damage, ...(odds ? otherChances(odds) : [])];
  return (
    <Frame offer={offer} onChoose={onChoose} title={mode && describeAttackMode(rules, mode)} wide>
      <small>{why ?? facts.filter(Boolean).join(' · ')}</small>
      {odds && <Chances odds={odds} />}
    </Frame>
  );
}

export function DefenseButton({ offer, actor, onChoose }: Props): ReactNode {
  const mode = useTable().rules.defenseModes.find(({ name }) => name === offer.name)!;
  const up = actor.defense === mode.name;
  const facts = [
    signed(mode.bonus),
    mode.radius > 0 && `${mode.radius} ft`,
    up ? 'up now' : offer.cost > 0 && `costs ${offer.cost} HP`,
  ];
  return (
    <Frame offer={offer} onChoose={onChoose} title={describeDefenseMode(mode)} pressed={up}>
      <small>{offer.why ?? facts.filter(Boolean).join(' · ')}</small>
    </Frame>
  );
}

export function AbilityButton({ offer, actor, onChoose }: Props): ReactNode {
  const { rules, campaign } = useTable();
  const works = abilityOdds(rules, campaign.state, actor.id, offer.name);
  const facts = [
    chance(works),
    offer.cost > 0 && `costs ${offer.cost} HP`,
    actor.maintaining.includes(offer.name) && 'kept up',
  ];
  return (
    <Frame offer={offer} onChoose={onChoose}>
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </Frame>
  );
}

interface FrameProps extends Omit<Props, 'actor'> {
  readonly title?: string;
  readonly wide?: boolean;
  readonly pressed?: boolean;
  readonly children: ReactNode;
}

/** One that is closed stays pressable, and says why. */
function Frame({ offer, onChoose, title, wide, pressed, children }: FrameProps): ReactNode {
  const { name, key, why, warning } = offer;
  return (
    <button
      type="button"
      className={wide ? 'offer wide' : 'offer'}
      title={why ?? title}
      aria-disabled={why !== null}
      aria-pressed={pressed}
      aria-keyshortcuts={key}
      onClick={() => onChoose(offer)}
    >
      <span className="offer-name">
        <b>{name}</b> {key && <Key name={key} />}
      </span>{' '}
      {children}
      {warning && (
        <small className="offer-warning">
          <TriangleAlert size={14} aria-hidden /> {warning}
        </small>
      )}
    </button>
  );
}

/** A reminder of a shortcut, for those who have a keyboard. */
export function Key({ name }: { name: string }): ReactNode {
  return <kbd className="key" aria-hidden data-key={name} />;
}
