// A player types every die that their action could use, all before it is taken. To ask for damage only after a hit
// would let them try for a foe's Armor Class, or sweep a cone for the hidden, and then back out.

import type { Dice } from '../dice/notation.ts';
import type { Purpose } from '../dice/roller.ts';
import type { Plan } from '../rules/data/plan.ts';
import { Log, type TypedDie } from '../rules/state/log.ts';
import type { DiceRequest } from '../rules/state/refusal.ts';

export interface TypedHandful {
  readonly request: DiceRequest;
  readonly dice: readonly TypedDie[];
}

/** What was typed, handful by handful. It throws a refusal if there are too few, too many, or no such faces. */
export function ownDice(plan: Plan | null, who: string, typed: readonly TypedDie[]): TypedHandful[] {
  const log = new Log(undefined, typed);
  const handfuls = (plan ? requestsOf(plan, who) : []).map((request) => {
    const from = log.dice.length;
    log.roll(request.count, request.sides, request.purpose, who);
    return { request, dice: log.dice.slice(from) };
  });
  log.close();
  return handfuls;
}

/** In the order that the rules roll them. */
function requestsOf({ ability, blows }: Plan, who: string): DiceRequest[] {
  const d20 = (purpose: Purpose): DiceRequest[] => [{ count: 1, sides: 20, purpose, who }];
  const all = (dice: Dice | null, purpose: Purpose): DiceRequest[] =>
    dice?.handfuls.map(({ count, sides }) => ({ count, sides, purpose, who })) ?? [];
  return [
    ...(ability ? d20('ability check') : []),
    ...blows.flatMap((blow) => [
      ...(blow.against ? d20('attack') : []),
      ...all(blow.psionicDamage, 'psionic damage'),
      ...all(blow.damage, 'damage'),
      ...all(blow.heal, 'healing'),
      ...all(blow.psionicHeal, 'healing'),
    ]),
  ];
}
