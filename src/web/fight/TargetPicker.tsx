import type { ReactNode } from 'react';
import { forcesSave, lands, rollsToHit } from '../../rules/data/plan.ts';
import type { Situation } from '../../rules/mechanics/action.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { BONUS } from '../actions/EffectFields.tsx';
import { TargetOptions } from '../actions/TargetOptions.tsx';
import { SelectField } from '../ui/fields.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { WholeField } from '../ui/WholeField.tsx';
import { focusTurn } from './TurnHead.tsx';
import type { TurnOffer } from './turn-offers.ts';
import type { Attention } from './use-attention.ts';

interface Props {
  readonly actor: Standing;
  readonly attention: Attention;
}

interface TargetProps extends Props {
  readonly attacks: readonly TurnOffer[];
  readonly situation: Situation;
  onSituation(situation: Situation): void;
}

const longestReach = (offers: readonly TurnOffer[]): number => Math.max(...offers.map(({ plan }) => plan!.range));

/** Whom to attack. Each modifier is asked for only if there is a roll for it to change. */
export function TargetPicker({ actor, attention, attacks, situation, onSituation }: TargetProps): ReactNode {
  const { target, targets, setTarget } = attention;
  if (!target || attacks.length === 0) return null;
  const plans = attacks.map(({ plan }) => plan!);
  const modifier = (field: keyof Situation, label: string, title: string): ReactNode => (
    <WholeField
      label={label}
      title={`A situational modifier, added to ${title} on this turn`}
      {...BONUS}
      blank={0}
      onKeyDown={({ key }) => key === 'Enter' && focusTurn()}
      value={situation[field]}
      onChange={(value) => onSituation({ ...situation, [field]: value })}
    />
  );
  return (
    <div className="target">
      <SelectField label="Target" value={target.id} onChange={(event) => setTarget(event.target.value)}>
        <TargetOptions actor={actor} among={targets} reach={longestReach(attacks)} />
      </SelectField>
      {plans.some(rollsToHit) && modifier('modifier', 'Hit ±', 'each attack roll')}
      {plans.some(forcesSave) && modifier('saveModifier', 'Save ±', 'each save that is forced')}
      <MarginBar of={target} />
    </div>
  );
}

/** Whom to heal or help. */
export function FriendPicker({ actor, attention, helps }: Props & { helps: readonly TurnOffer[] }): ReactNode {
  const { friend, targets, setFriend } = attention;
  const aimed = helps.filter(({ plan, why }) => !why && !plan!.area && plan!.range > 0 && lands(plan!));
  if (!friend || aimed.length === 0 || targets.length === 0) return null;
  const alliesFirst = targets.toSorted((a, b) => Number(b.side === actor.side) - Number(a.side === actor.side));
  return (
    <div className="target">
      <SelectField label="Heal or help" value={friend.id} onChange={(event) => setFriend(event.target.value)}>
        <TargetOptions actor={actor} among={[actor, ...alliesFirst]} reach={longestReach(aimed)} helping />
      </SelectField>
    </div>
  );
}
