// Actions and conditions in the words that the importers read.

import { parts, signed } from '../../base/words.ts';
import type { Action, Blow, Condition } from '../../rules/data/action.ts';
import { describeTraits } from '../../text/actions.ts';

/** How a name is written: as it is, or in quotation marks. */
export type Naming = (name: string) => string;

/** "2 × Claw +6 (1d4) and Bite (1d8, fortitude save, inflicts: Paralysed for 2 rounds (loses turns))". */
export function writeAction(action: Partial<Action>, naming: Naming): string {
  const { bonus, range, burst, cone, cost, perDay, charges, speed, and = [] } = action;
  const isPlainlySure = cone || burst !== undefined || (action.heal ?? action.psionicHeal) !== undefined;
  const ofTheWhole = [
    bonus === undefined && !isPlainlySure && 'no roll',
    burst !== undefined && `${burst} ft burst`,
    range !== undefined && (cone ? `${range} ft cone` : `range ${range} ft`),
    cost !== undefined && `costs ${cost} HP`,
    perDay !== undefined && `${perDay}/day`,
    charges !== undefined && `${charges} ${charges === 1 ? 'charge' : 'charges'}`,
    speed !== undefined && `speed ${speed}`,
  ];
  return [writeBlow(action, parts(ofTheWhole, ', '), naming), ...and.map((blow) => writeBlow(blow, '', naming))].join(
    ' and ',
  );
}

const shares = { full: 'for full damage', half: 'for half', none: 'for no damage' };

function writeBlow(blow: Blow, more: string, naming: Naming): string {
  const { name, bonus, times, damage, psionicDamage, heal, psionicHeal, save, onSave, inflicts } = blow;
  const details = [
    damage,
    psionicDamage && `${psionicDamage} psionic`,
    heal && `heals ${heal}`,
    psionicHeal && `heals ${psionicHeal} psionic`,
    more,
    save && parts([save, 'save', onSave && shares[onSave]], ' '),
    inflicts && `inflicts: ${writeCondition(inflicts, naming)}`,
  ];
  return parts(
    [times && `${times} ×`, name && naming(name), bonus !== undefined && signed(bonus), `(${parts(details, ', ')})`],
    ' ',
  );
}

/** "Locked for 2 rounds (-4 Psionic AC)". */
export function writeCondition({ name, rounds, minutes, ...traits }: Condition, naming: Naming): string {
  const [count, unit] = rounds === undefined ? [minutes, 'minute'] : [rounds, 'round'];
  const does = describeTraits({ ...traits, name: '' });
  return parts(
    [naming(name), count !== undefined && `for ${count} ${unit}${count === 1 ? '' : 's'}`, does && `(${does})`],
    ' ',
  );
}
