// Turns the blows that were read into a weapon and other actions.

import { InputError } from '../../../base/input-error.ts';
import { limits } from '../../../base/limits.ts';
import { findNamed, fold, numberedName } from '../../../base/names.ts';
import { parts, signed } from '../../../base/words.ts';
import { parseDice } from '../../../dice/notation.ts';
import type { Action } from '../../../rules/data/action.ts';
import { unnamedWeapon } from '../../../rules/data/action.ts';
import { isMissile } from '../../../rules/data/plan.ts';
import { excerpt } from '../values/text.ts';
import { hasArea, hasEffect, isUncanny, isWeapon, type Routine, type WrittenBlow } from './blow.ts';
import { withListsDealt } from './pairing.ts';
import { addRider, type Context } from './riders.ts';

/** What a creature's other stats say of its attack bonus. Each is asked for only if it is needed. */
export interface Bonuses {
  /** From a THAC0 or an attack bonus. */
  stated(): { readonly bonus: number; readonly isThac0: boolean } | undefined;
  /** From its Hit Dice. */
  assumed(): number;
}

type DraftAction = Partial<Action>;

export interface ArmsRead {
  readonly weapon?: DraftAction;
  readonly actions: readonly DraftAction[];
  /** Attack modes that were listed among its attacks. */
  readonly modes: readonly string[];
  /** Whether the actions hold all that was said. */
  readonly isWhole: boolean;
}

const USUAL_DAMAGE = '1d6';

/** The first of `attacks` that rolls to hit is the weapon. `others` are never the weapon. */
export function armsFrom(
  attacks: readonly Routine[],
  others: readonly Routine[],
  bonuses: Bonuses,
  context: Context,
): ArmsRead {
  const { rules, remarks } = context;
  const modes: string[] = [];
  let isWhole = true;
  const usable = (routines: readonly Routine[]): Routine[] => {
    if (routines.length === 0) return [];
    const all = routines.flatMap((routine) => withListsDealt(routine, remarks));
    const blows = all.flat();
    const isArmed = blows.some(hasEffect);
    const isUsable = (blow: WrittenBlow, at: number, routine: Routine): boolean => {
      const mode = hasEffect(blow) ? undefined : findNamed(rules.attackModes, blow.name);
      if (mode) return modes.push(mode.name) === 0;
      if (!hasEffect(blow)) borrowDamage(blow, routine[at + 1], isArmed && routine.length === 1, context);
      isWhole = addRider(blow, blows.length === 1, context) && isWhole;
      if (hasEffect(blow) && blow.count !== 0) return true;
      const said = parts([blow.name, blow.words && `(${blow.words})`], ' ');
      if (said && !/^(weapon|none|nil)\b/i.test(said))
        remarks.leave(`${excerpt(said)} is not applied: no damage, save or duration is given.`);
      isWhole &&= !said;
      return false;
    };
    return all.flatMap((routine) => apart(routine.filter(isUsable)));
  };
  const written = attacks.flat().find((blow) => blow.bonuses.length > 0 && blow.plus !== 'before');
  const bonusOf = (blow: WrittenBlow): number | undefined => ownBonus(blow, bonuses, context);
  const usual = (): number =>
    bonuses.stated()?.bonus ?? (written ?? attacks.flat().find(isBonusAlone))?.bonuses[0] ?? bonuses.assumed();
  const build = (routine: Routine): DraftAction => actionOf(routine, bonusOf, usual, context);

  const choices = usable(attacks).map(build);
  const weapon = choices.find(({ bonus }) => bonus !== undefined);
  const actions = [...choices.filter((each) => each !== weapon), ...usable(others).map(build)];
  return { weapon, actions: distinct(actions, weapon), modes, isWhole };
}

function isBonusAlone(blow: WrittenBlow): boolean {
  return blow.bonuses.length > 0 && !blow.name;
}

/** "Claws and bite (1d6)" share their damage, and a weapon with none given does what most weapons do. */
function borrowDamage(
  blow: WrittenBlow,
  next: WrittenBlow | undefined,
  isAlternative: boolean,
  { remarks }: Context,
): void {
  if (isUncanny(blow) || !blow.name || !/^([+-]\d+)?$/.test(blow.words)) return;
  if (next?.damages[0] && next.count === undefined && !isUncanny(next))
    blow.damages = remarks.assume([next.damages[0]], `${excerpt(blow.name)} does the damage of the blow after it.`);
  else if (isWeapon(blow) && !(isAlternative && /^weapons?( type)?$/i.test(blow.name))) {
    blow.damages = [parseDice(`${USUAL_DAMAGE}${blow.words}`)];
    blow.words = remarks.assume('', `A weapon with no damage given does ${USUAL_DAMAGE}.`);
  }
}

/** A missile or a breath that is listed with other blows is a choice, since an action has one range and one area. */
function apart(routine: Routine): Routine[] {
  const isDistant = (blow: WrittenBlow): boolean =>
    hasArea(blow) || isUncanny(blow) || isMissile(blow.name) || (blow.details.range ?? 0) > 20;
  const [first, ...rest] = routine;
  if (!first) return [];
  if (rest.length === 0) return [routine];
  const isWithFirst = (blow: WrittenBlow): boolean =>
    blow.name === first.name || !(isDistant(first) || isDistant(blow));
  const others = rest.filter((blow) => !isWithFirst(blow));
  return [[first, ...rest.filter(isWithFirst)], ...(others.length > 0 ? apart(others) : [])];
}

/** The blow's own bonus to hit. The plus of a magic weapon is none, and goes into its name. */
function ownBonus(blow: WrittenBlow, bonuses: Bonuses, { remarks }: Context): number | undefined {
  const [own] = blow.bonuses;
  if (own === undefined || !blow.plus || !blow.name) return own;
  const stated = bonuses.stated();
  const added = blow.damages[0]?.plus ?? 0;
  const isMagic = own > 0 && (blow.plus === 'before' ? added >= own : stated !== undefined && added === own);
  if (own === stated?.bonus || !(isMagic || stated?.isThac0)) return own;
  const name = blow.plus === 'before' ? `${signed(own)} ${blow.name}` : `${blow.name} ${signed(own)}`;
  if (isMagic) blow.name = name;
  return remarks.assume(undefined, `The ${signed(own)} of ${excerpt(name)} is not taken as its attack bonus.`);
}

function actionOf(
  routine: Routine,
  bonusOf: (blow: WrittenBlow) => number | undefined,
  usual: () => number,
  { remarks }: Context,
): DraftAction {
  const blows: DraftAction[] = [];
  for (const blow of routine) {
    const { count = 1, details, damages } = blow;
    const isSure =
      blow.noRoll || hasArea(blow) || (details.heal ?? details.psionicHeal) !== undefined || isUncanny(blow);
    const bonus = bonusOf(blow) ?? (blows.length > 0 || isSure ? undefined : usual());
    if (bonus === undefined && !blow.noRoll && isUncanny(blow) && !hasArea(blow))
      remarks.leave(`${excerpt(blow.name)} has no area that can be read, so it strikes one foe with no roll to hit.`);
    const later = blow.bonuses.slice(1);
    const one = {
      name: blow.name.slice(0, limits.nameLength) || undefined,
      bonus,
      damage: damages[0]?.text,
      ...details,
    };
    const times = later.length >= count - 1 && later.length > 0 ? 1 : count;
    if (times > limits.blows) throw new InputError(`Its ${times} attacks are past the limit of ${limits.blows}.`);
    addBlow(blows, one, times);
    for (const each of later) addBlow(blows, { ...one, bonus: each }, 1);
  }
  const [first, ...rest] = blows;
  const and = rest.map(({ range, burst, cone, speed, cost, perDay, charges, ...effect }) => effect);
  return and.length > 0 ? { ...first, and } : first!;
}

/** A blow that is like the last is one more of it. */
function addBlow(blows: DraftAction[], blow: DraftAction, count: number): void {
  const last = blows.at(-1);
  const isAgain =
    last !== undefined &&
    last.name === blow.name &&
    JSON.stringify({ ...blow, bonus: blow.bonus ?? last.bonus, times: last.times }) === JSON.stringify(last);
  if (isAgain) blows[blows.length - 1] = { ...last, times: (last.times ?? 1) + count };
  else blows.push(count > 1 ? { ...blow, times: count } : blow);
}

/** A step knows an action by its name, so each needs one of its own. */
function distinct(actions: readonly DraftAction[], weapon: DraftAction | undefined): DraftAction[] {
  if (actions.length === 0) return [];
  const taken = new Set(weapon ? [fold(weapon.name ?? unnamedWeapon)] : []);
  return actions.map((action, at) => {
    const given = action.name;
    const isFree = given !== undefined && !taken.has(fold(given));
    const name = isFree ? given : numberedName(given ?? 'Attack', at + 2);
    taken.add(fold(name));
    return { ...action, name };
  });
}
