import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { midSentence, parts, signed } from '../../base/words.ts';
import { abilityOdds } from '../../lab/odds.ts';
import { lands, type Plan } from '../../rules/data/plan.ts';
import type { AttackMode } from '../../rules/data/ruleset.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { describeAction, summariseBlows } from '../../text/actions.ts';
import { describeAttackMode, describeDefenseMode, marked } from '../../text/modes.ts';
import { Chances, chance, otherChances } from '../actions/Chances.tsx';
import { useTable } from '../store/table.ts';
import { Key } from '../ui/Key.tsx';
import type { TurnOffer } from './turn-offers.ts';

interface Props {
  readonly offer: TurnOffer;
  readonly actor: Standing;
  onChoose(offer: TurnOffer): void;
}

const facts = (all: Parameters<typeof parts>[0]): string => parts(all, ' · ');
const price = ({ cost, usesLeft }: TurnOffer): string =>
  facts([cost > 0 && `costs ${cost} HP`, usesLeft !== null && `${usesLeft} left`]);

/** A mode, a weapon, a spell or a potion. */
export function ActionButton({ offer, actor, onChoose }: Props): ReactNode {
  const { rules } = useTable();
  const { name, on, odds, why, tooFar } = offer;
  const plan = offer.plan!;
  const mode = offer.do === 'attack' ? rules.attackModes.find((each) => each.name === name) : undefined;
  const title = mode ? describeAttackMode(rules, mode) : describeAction(rules, plan.action);
  const whom = !plan.hostile && !plan.area && lands(plan) && `on ${on === actor ? 'self' : on?.name}`;
  const brief = mode ? modeInBrief(mode) : actionInBrief(plan);
  return (
    <Frame offer={offer} onChoose={onChoose} title={title} wide>
      <small>{why ?? facts([price(offer), brief, whom, ...(odds ? otherChances(plan, odds) : [])])}</small>
      {odds && !why && <Chances plan={plan} odds={odds} />}
      {tooFar !== null && !why && (
        <small className="offer-far">
          Out of reach: {tooFar} ft away, and it reaches {plan.range}
        </small>
      )}
    </Frame>
  );
}

function modeInBrief({ damage, hpDamage, cone }: AttackMode): string {
  return parts([damage.text, hpDamage && `and ${hpDamage.text} HP`, cone && 'cone'], ' ');
}

/** The chances beside it name the save and the condition. */
function actionInBrief({ action, isRoutine, area, radius, range, hostile }: Plan): string {
  const { bonus, damage, psionicDamage, heal, psionicHeal, inflicts } = action;
  if (isRoutine) return summariseBlows(action, (blow) => blow.damage);
  return facts([
    bonus !== undefined && signed(bonus),
    damage,
    psionicDamage && `${psionicDamage} psionic`,
    heal && `heals ${heal}`,
    psionicHeal && `heals ${psionicHeal} psionic`,
    !hostile && inflicts && midSentence(inflicts.name),
    area && `${area === 'burst' ? radius : range} ft ${area}`,
  ]);
}

export function DefenseButton({ offer, actor, onChoose }: Props): ReactNode {
  const mode = useTable().rules.defenseModes.find(({ name }) => name === offer.name)!;
  const up = actor.defense === mode.name;
  return (
    <Frame offer={offer} onChoose={onChoose} title={describeDefenseMode(mode)} pressed={up}>
      <small>
        {offer.why ?? facts([signed(mode.bonus), mode.radius > 0 && `${mode.radius} ft`, up ? 'up now' : price(offer)])}
      </small>
    </Frame>
  );
}

export function AbilityButton({ offer, actor, onChoose }: Props): ReactNode {
  const { rules, campaign } = useTable();
  const works = abilityOdds(rules, campaign.state, actor.id, offer.name);
  return (
    <Frame offer={offer} onChoose={onChoose}>
      <small>{facts([chance(works), price(offer), actor.maintaining.includes(offer.name) && 'kept up'])}</small>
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
  const { rules } = useTable();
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
        <b>{offer.do === 'attack' || offer.do === 'defend' ? marked(rules, name) : name}</b> {key && <Key name={key} />}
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
