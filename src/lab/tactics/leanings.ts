// The changes of style that are open to a side in one fight.

import { listed } from '../../base/words.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { type Targeting, targetings } from '../../rules/state/state.ts';
import type { Lineup } from './lineup.ts';
import type { Repertoire } from './repertoire.ts';
import { targetWords } from './scripted.ts';
import type { Side } from './sides.ts';
import { type Leaning, leanings } from './styles.ts';

const [MOST_QUARRIES, MOST_DRILLS] = [4, 4];

/** Each is the side's leanings with one more, or with one fewer. A drill goes with nothing but a leaning in defense. */
export function changesOpenTo(open: readonly Leaning[], taken: readonly Leaning[]): Leaning[][] {
  const clash = (a: Leaning, b: Leaning): boolean =>
    Boolean(a.quarry && b.quarry) ||
    (a.drill !== undefined && b.guard === undefined) ||
    (b.drill !== undefined && a.guard === undefined);
  return [
    ...open
      .filter((each) => taken.every(({ phrase }) => phrase !== each.phrase))
      .map((each) => [...taken.filter((other) => !clash(each, other)), each]),
    ...taken.map((each) => taken.filter((other) => other !== each)),
  ];
}

/** The same for any who differ only in who and where they are. */
export function likenessOf(actors: readonly Actor[]): string {
  return JSON.stringify(actors.map(({ sheet }) => ({ ...sheet, id: 0, name: 0, side: 0, at: 0 })));
}

/** Those that could make any difference to how this side plays. */
export function leaningsFor(lineup: Lineup, side: Side): Leaning[] {
  const own = lineup.repertoires.filter((each) => each.side === side && lineup.tactics[each.actor.seat] === 'sensible');
  const several = side.foes.all.length > 1;
  const choosy = several || own.some(({ attacks }) => attacks.length > 1);
  const conditions = lineup.repertoires.some(({ attacks }) =>
    attacks.some(({ plan }) => plan!.blows.some(({ inflicts }) => inflicts)),
  );
  const costs = own.some(({ moves }) => moves.some(({ cost }) => cost > 0));
  const matters: Record<string, boolean> = {
    finish: choosy,
    threat: several,
    level: lineup.sides.length > 2,
    stride: choosy,
    hinder: choosy && conditions,
    held: choosy && conditions,
    thrift: costs,
    friend: own.some(({ attacks }) => attacks.some(({ kind }) => kind === 'area')),
    aid: own.some(({ aids }) => aids.length > 0),
    guard: own.some(({ raises }) => raises.some(({ cost }) => cost > 0)),
  };
  const quarries = quarriesOf(lineup, side);
  return [
    ...leanings.filter((each) => (each.needs ? [each.needs] : Object.keys(each)).some((weight) => matters[weight])),
    ...quarries,
    ...(choosy ? drillsFor(lineup, own, several, quarries) : []),
  ];
}

/** With several other sides, each of those. With one, each kind of foe on it, the most urgent first. */
function quarriesOf({ appraisal, sides }: Lineup, side: Side): Leaning[] {
  const rivals = sides.filter((other) => other !== side);
  // To prefer one of two like sides would only favour the order of the list.
  if (rivals.length > 1 && new Set(rivals.map(({ members }) => likenessOf(members.all))).size === 1) return [];
  if (rivals.length > 1)
    return rivals
      .slice(0, MOST_QUARRIES)
      .map(({ name, members }) => ({ phrase: `going first for ${name}`, quarry: members.all.map(({ seat }) => seat) }));
  const { priority } = appraisal!.outlooks[side.index]!;
  const kinds = new Map<string, Actor[]>();
  for (const foe of side.foes.all.toSorted((a, b) => priority(b) - priority(a))) {
    const { weapon, actions, abilities, modes, level } = foe.sheet;
    const kind = JSON.stringify([weapon, actions, abilities.length, modes, level]);
    kinds.set(kind, [...(kinds.get(kind) ?? []), foe]);
  }
  return [...kinds.values()].slice(0, kinds.size > 1 ? MOST_QUARRIES : 0).map((foes) => {
    const names = foes.length > 2 ? [foes[0]!.name, 'the like'] : foes.map(({ name }) => name);
    return { phrase: `going first for ${listed(names)}`, quarry: foes.map(({ seat }) => seat) };
  });
}

/** Weapons alone, and each one's best attacks put first, on each kind of target. */
function drillsFor(
  { appraisal, sides }: Lineup,
  own: readonly Repertoire[],
  several: boolean,
  quarries: readonly Leaning[],
): Leaning[] {
  const best = [0, 1, 2].flatMap((rank) =>
    own.flatMap(
      ({ actor }) => appraisal!.attacksOf(actor).filter(({ plan }) => plan !== actor.weapon)[rank]?.name ?? [],
    ),
  );
  // With several other sides, the first in the list would be a side's ill luck, so each takes its turn as the quarry.
  const hunts = sides.length > 2 ? quarries : [];
  const targets: readonly Targeting[] = !several ? ['first'] : sides.length > 2 ? ['random', 'weakest'] : targetings;
  const firsts = [...new Set(best)].slice(0, MOST_DRILLS);
  const hasMoreThan = (first: string): boolean =>
    own.some(
      ({ weapon, attacks }) =>
        weapon && attacks.some((move) => move !== weapon && move.kind !== 'area' && move.name !== first),
    );
  const orders = [
    ...[null, ...firsts].map((first) => ({ words: `keeping to ${first ?? 'weapons'}`, first, thenTheRest: false })),
    ...firsts.filter(hasMoreThan).map((first) => ({ words: `leading with ${first}`, first, thenTheRest: true })),
  ];
  return orders.flatMap(({ words, ...order }): Leaning[] => [
    ...targets.map((target) => ({
      phrase: several ? `${words} on ${targetWords[target]}` : words,
      drill: { ...order, target },
    })),
    ...hunts.map(
      ({ phrase, quarry }): Leaning => ({
        phrase: `${words} and ${phrase}`,
        quarry,
        drill: { ...order, target: 'first' },
      }),
    ),
  ]);
}
