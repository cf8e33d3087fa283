import { type AttackOdds, ifKnowable, odds } from '../../lab/odds.ts';
import { lands } from '../../rules/data/plan.ts';
import type { Situation } from '../../rules/mechanics/action.ts';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import type { Refusal, RefusalCode } from '../../rules/state/refusal.ts';
import { stepFor } from '../../rules/steps/aiming.ts';
import { type Choice, closingIn } from '../../rules/steps/choices.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { type Offer, offersOf } from '../actions/offers.ts';
import type { Table } from '../store/table.ts';
import type { Attention } from './use-attention.ts';

/** A choice as its button shows it, for whomever the GM has in mind. */
export interface TurnOffer extends Offer {
  readonly key: string | undefined;
  /** Whom it would land on, or be aimed at. */
  readonly on: Standing | undefined;
  readonly odds: AttackOdds | undefined;
  /** The feet to `on`, if it does not reach so far. The GM may still allow it. */
  readonly tooFar: number | null;
  /** Why it cannot be taken, against this target or at all. */
  readonly why: string | null;
  /** It is not merely closed for now: they do not have it, or its moment has gone by. */
  readonly lacking: boolean;
  /** What one press does. */
  readonly press: readonly Step[];
}

const lacks: readonly RefusalCode[] = [
  'notManifested',
  'noWeapon',
  'nothingToWaitFor',
  'notInTable',
  'noFight',
  'unplaced',
];

function isLacking(refusal: Refusal | null): boolean {
  if (refusal?.code === 'wrongSpeed') return refusal.details.speed > refusal.details.now;
  return refusal !== null && lacks.includes(refusal.code);
}

/** A mode keeps its key whoever acts, so that the hand can learn it. */
const fixedKeys: Record<Choice['do'], string> = {
  attack: '12345',
  defend: '67890',
  strike: 's',
  advance: 'c',
  wait: 'w',
  pass: 'p',
  use: '',
  act: '',
};

/** Other actions, and modes past the fifth, take the digits of the modes that this combatant does not hold. */
function keysFor(offers: readonly Offer[], { attackModes, defenseModes }: Standing): (string | undefined)[] {
  const modes = [...attackModes, ...defenseModes];
  const has = (offer: Offer): boolean => (offer.do !== 'attack' && offer.do !== 'defend') || modes.includes(offer.name);
  const fixed = offers.map((offer, index) =>
    has(offer) ? fixedKeys[offer.do][index - offers.findIndex((first) => first.do === offer.do)] : undefined,
  );
  const spare = [...'1234567890'].filter((digit) => !fixed.includes(digit));
  return offers.map((offer, index) => fixed[index] ?? (has(offer) && offer.do !== 'use' ? spare.shift() : undefined));
}

export function turnOffers(
  table: Table,
  actor: Standing,
  { target, friend }: Attention,
  situation: Situation,
): TurnOffer[] {
  const { rules, campaign } = table;
  const by = actor.id;
  const offers = offersOf(table, by);
  const keys = keysFor(offers, actor);
  const against =
    target && ifKnowable(() => odds(rules, campaign.state, by, target.id, situation.saveModifier, situation.modifier));
  const oddsOf = ({ do: step, name }: Offer): AttackOdds | undefined =>
    step === 'strike'
      ? (against?.weapon ?? undefined)
      : against?.[step === 'attack' ? 'modes' : 'actions'].find((each) => each.name === name);

  return offers.map((offer, index): TurnOffer => {
    const { plan, refusal } = offer;
    const aimed = offer.do === 'advance' || plan?.hostile || plan?.area === 'cone';
    const on = aimed && !isOnItsUser(offer) ? target : plan && lands(plan) && plan.range > 0 ? friend : actor;
    const chances = plan?.hostile ? oddsOf(offer) : undefined;
    const freeMove =
      offer.do === 'strike' && on && rules.freeMove > 0 ? closingIn(rules, campaign.state, by, on.id) : null;
    const feet = on?.at && actor.at && !freeMove ? distanceBetween(rules, actor.at, on.at) : 0;
    // An area can still be aimed elsewhere, and an ability asks whom it is for.
    const untouchable = plan?.area || offer.do === 'use' ? null : chances?.unreachable;
    const nobody = !on && offer.do !== 'use' ? 'There is nobody to attack.' : null;
    return {
      ...offer,
      key: keys[index],
      on,
      odds: chances?.unreachable || on !== target ? undefined : chances,
      tooFar: plan && feet > plan.range ? feet : null,
      why: refusal?.message ?? nobody ?? untouchable ?? null,
      lacking: isLacking(refusal),
      press: on ? [...(freeMove ? [freeMove] : []), stepOf(offer, by, on.id, situation)] : [],
    };
  });
}

function isOnItsUser({ plan }: Offer): boolean {
  return plan?.area === 'burst' && plan.range === 0;
}

function stepOf({ do: step, name, plan }: Offer, by: string, target: string, situation: Situation): Step {
  if (plan) return { ...stepFor(plan, by), target, ...situation };
  if (step === 'advance') return { do: step, by, target };
  return step === 'defend' ? { do: step, by, mode: name } : { do: step === 'wait' ? step : 'pass', by };
}
