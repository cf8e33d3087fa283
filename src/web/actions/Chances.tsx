import { rollsToHit } from '../../rules/data/plan.ts';
import './chances.css';
import type { ReactNode } from 'react';
import { midSentence, percent } from '../../base/words.ts';
import type { AttackOdds } from '../../lab/odds.ts';
import { saveTable } from '../../rules/data/action.ts';
import { harms, type Plan } from '../../rules/data/plan.ts';

/** "65%", "12.5%". */
export function chance(share: number): string {
  return percent(share).replace(/\.0%/, '%');
}

type Chance = readonly [share: number, of: string];

/** The chances worth telling, the weightiest first: whether it lands, and then what comes of it. */
function chancesOf(plan: Plan, { hit, save, coma, out, inflicts }: AttackOdds): Chance[] {
  const { step, blows } = plan;
  const conditions = inflicts.map(({ name, chance }): Chance => [chance, midSentence(name)]);
  const landing: Chance[] = rollsToHit(plan)
    ? [[hit, 'hit']]
    : save
      ? [[save.chance, `${saveTable[save.kind].label} save`]]
      : [];
  if (step !== 'attack') return [...landing, ...conditions, ...(blows.some(harms) ? [[out, 'to fell'] as const] : [])];
  return [
    ...landing,
    [coma, 'coma'],
    ...conditions,
    ...(chance(out) === chance(coma) ? [] : [[out, 'to fell'] as const]),
  ];
}

const HEADLINES = 2;

export function Chances({ plan, odds }: { plan: Plan; odds: AttackOdds }): ReactNode {
  return (
    <span className="chances">
      {chancesOf(plan, odds)
        .slice(0, HEADLINES)
        .map(([share, of]) => (
          <span key={of} data-of={of} data-nil={share === 0 || undefined}>
            <b>{chance(share)}</b> <span>{of}</span>{' '}
          </span>
        ))}
    </span>
  );
}

/** What `Chances` has no room for: "31% held", "40% to fell". */
export function otherChances(plan: Plan, odds: AttackOdds): string[] {
  return chancesOf(plan, odds)
    .slice(HEADLINES)
    .flatMap(([share, of]) => (share > 0 ? `${chance(share)} ${of}` : []));
}
