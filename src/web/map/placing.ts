import { isCharacter } from '../../files/campaign/campaign.ts';
import { fitted } from '../../files/scenario/fitted-sheet.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { type Combatant, type Point, partySide } from '../../rules/state/state.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { apart } from './points.ts';

const SPACING = 6;
const RANK = 7;
/** Reinforcements arrive at least this far from the enemy, unless the sides start nearer. */
const CLEARANCE = 20;

interface Placeable {
  readonly side?: string;
  readonly at?: Point | null;
  readonly hidden?: boolean;
}

type Present = Pick<Combatant, 'id' | 'side' | 'at' | 'absent'> & { readonly hidden?: boolean };

/**
 * A spot for each newcomer: their own if it is free, or else in ranks beside it or their side, or else `gap` feet from
 * the other side. Nobody shares a spot, or is dropped into a melee.
 */
export function spotsFor(newcomers: readonly Placeable[], others: readonly Placeable[], gap: number): Point[] {
  const placed = others.flatMap(({ side = partySide, at }) => (at ? { side, at } : []));
  const isFree = (spot: Point, room: number): boolean => placed.every(({ at }) => apart(at, spot) >= room);
  const spotFor = ({ side = partySide, at }: Placeable): Point => {
    if (at && isFree(at, 1)) return at;
    const backward = isCharacter({ side }) ? -1 : 1;
    const rearmost = placed.toSorted((a, b) => (b.at[0] - a.at[0]) * backward)[0]?.at;
    const [x, y] =
      at ??
      placed.find((each) => each.side === side)?.at ??
      (rearmost ? [rearmost[0] + backward * gap, rearmost[1]] : [0, 0]);
    const enemies = at ? [] : placed.filter((each) => isCharacter(each) !== isCharacter({ side }));
    const isClear = (spot: Point): boolean => enemies.every((each) => apart(each.at, spot) >= Math.min(gap, CLEARANCE));
    for (let tried = 0; ; tried++) {
      const file = tried % RANK;
      const aside = Math.ceil(file / 2) * (file % 2 === 1 ? 1 : -1);
      const spot: Point = [x + backward * SPACING * Math.floor(tried / RANK), y + SPACING * aside];
      if (isFree(spot, SPACING - 1) && isClear(spot)) return spot;
    }
  };
  const spots: Point[] = [];
  // Those who have a spot of their own come first, so that nobody is put on it. The hidden come last, and leave no gap.
  const rank = ({ at, hidden }: Placeable): number => Number(!at) + (hidden ? 2 : 0);
  for (const [index, newcomer] of [...newcomers.entries()].sort(([, a], [, b]) => rank(a) - rank(b))) {
    spots[index] = spotFor(newcomer);
    placed.push({ side: newcomer.side ?? partySide, at: spots[index] });
  }
  return spots;
}

/** The moves that put everyone who is present on the map. */
export function layoutOf(rules: Ruleset, everyone: readonly Present[]): Step<'move'>[] {
  const present = everyone.filter(({ absent }) => !absent);
  const unplaced = present.filter(({ at }) => !at);
  const spots = spotsFor(unplaced, present, rules.unplacedDistance);
  return unplaced.map(({ id }, index) => ({ do: 'move', by: id, to: spots[index] }));
}

/** Those who are present, where they stand or else would be put. */
export function laidOut<Sheet extends Present>(rules: Ruleset, everyone: readonly Sheet[]): Sheet[] {
  const spots = new Map(layoutOf(rules, everyone).map(({ by, to }) => [by, to]));
  return everyone.flatMap((each) => (each.absent ? [] : { ...each, at: each.at ?? spots.get(each.id) }));
}

export interface Arrival {
  readonly step: Step<'add'>;
  /** For those already there, when it is the newcomers who bring the map out. */
  readonly layout: readonly Step<'move'>[];
}

/**
 * Adds kept sheets to the table. They arrive placed if a map is in use, or if any of them has a position. The hidden
 * never bring the map out for the others, and nobody in sight makes room for them, since the players would see both.
 */
export function arrivalOf(
  { rules, standings }: { rules: Ruleset; standings: { combatants: readonly Present[] } },
  sheets: readonly CombatantInput[],
): Arrival {
  const combatants = sheets.map((sheet) => fitted(rules, sheet));
  const inSecret = sheets.every(({ hidden }) => hidden);
  const present = standings.combatants.filter(({ absent, hidden }) => !absent && (inSecret || !hidden));
  const mapped = present.some(({ at }) => at);
  if (!mapped && !sheets.some(({ at }) => at)) return { step: { do: 'add', combatants }, layout: [] };
  const others = mapped ? present : laidOut(rules, present);
  const spots = spotsFor(sheets, others, rules.unplacedDistance);
  return {
    step: { do: 'add', combatants: combatants.map((sheet, index) => ({ ...sheet, at: spots[index] })) },
    layout: mapped || inSecret ? [] : layoutOf(rules, present),
  };
}
