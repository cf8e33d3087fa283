// A duel solved the slow, plain way, to check the solver: real HP and psionic damage, every face of every die, every
// defense, real coordinates, and repeated sweeps in place of any closed form. It shares only numbers with the engine.

import { parseDice } from '../../src/dice/notation.ts';
import { standings } from '../../src/index.ts';

const d20 = Array.from({ length: 20 }, (_, index) => index + 1);
const share = (passes) => d20.filter(passes).length / 20;
const isOut = ({ hp, psi }) => hp <= 0 || psi > hp;
const spares = (me, cost) => !isOut({ ...me, hp: me.hp - cost });
const feetBetween = (a, b) => Math.round(Math.hypot(a.x - b.x, a.y - b.y));

function totals(dice, least = 1) {
  if (!dice || dice.text === '0') return [[0, 1]];
  let all = [dice.plus];
  for (const { count, sides } of dice.handfuls)
    for (let die = 0; die < count; die++)
      all = all.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1));
  return [...new Set(all)].map((total) => [
    Math.max(least, total),
    all.filter((each) => each === total).length / all.length,
  ]);
}

function toward(me, foe, most) {
  if (feetBetween(me, foe) <= 5) return me;
  const apart = Math.hypot(foe.x - me.x, foe.y - me.y);
  const part = Math.min(most, apart - 5) / apart;
  return { ...me, x: Math.round(me.x + (foe.x - me.x) * part), y: Math.round(me.y + (foe.y - me.y) * part) };
}

/**
 * The mean payoff: the first if the first combatant wins, the second if they lose, and 0 for a draw. `first` is the
 * seat that wins ties in Strike Speed. Both must have a position, or neither.
 */
export function bruteForce({ rules, state }, first, payoff = [1, -1]) {
  const who = standings(rules, state).combatants;
  const defense = (name) => rules.defenseModes.find((mode) => mode.name === name);
  const weaponSpeed = ({ weapon }) => weapon?.speed ?? 4;
  const speeds = who.map((each) => {
    const all = [...(each.abilities.length > 0 ? [12] : []), ...(each.weapon ? [weaponSpeed(each)] : [])];
    return all.length > 0 ? [...new Set(all)].sort((a, b) => b - a) : [4];
  });
  const places = [first, 1 - first]
    .flatMap((seat) => speeds[seat].map((speed) => ({ seat, speed })))
    .sort((a, b) => b.speed - a.speed);
  const nodes = new Map();

  /** The first place from `place` on whose owner has not acted. */
  function from(place, pair) {
    if (isOut(pair[0]) || isOut(pair[1])) return { worth: payoff[isOut(pair[0]) ? 1 : 0] };
    if (place === places.length)
      return from(
        0,
        pair.map((each) => ({ ...each, done: false })),
      );
    const { seat, speed } = places[place];
    if (pair[seat].done) return from(place + 1, pair);
    const lapsed = rules.defenseCost === 'per-round' && speed === speeds[seat][0] && defense(pair[seat].up)?.cost > 0;
    return position(place, lapsed ? pair.with(seat, { ...pair[seat], up: who[seat].defense }) : pair);
  }

  function position(place, posed) {
    const pair = posed.map(({ changed: _, ...each }) => each);
    const key = JSON.stringify([place, pair]);
    if (!nodes.has(key)) nodes.set(key, { place, seat: places[place].seat, pair, worth: 0 });
    return nodes.get(key);
  }

  const saving = (them, bonus) => share((face) => face === 20 || (face > 1 && face + bonus >= them.saveDC));

  /** Each attack is its cost, speed and range, and the ways that it can leave the foe. */
  function attacksOf(seat, me, foe) {
    const [mine, them] = [who[seat], who[1 - seat]];
    const feet = feetBetween(me, foe);
    const aura = defense(me.up);
    const cover = Math.max(defense(foe.up)?.bonus ?? 0, aura?.radius > 0 && aura.radius >= feet ? aura.bonus : 0);
    const held = (struck, fails, counts) => [
      [1 - fails, struck],
      ...counts.map(([turns, chance]) => [fails * chance, { ...struck, lost: Math.max(struck.lost, turns) }]),
    ];
    const modes = rules.attackModes
      .filter(({ name }) => mine.attackModes.includes(name))
      .filter(({ damage, hpDamage, effect }) => damage.text !== '0' || hpDamage || effect !== 'none')
      .map((mode) => {
        const hit = share((face) => face + mine.attackBonus > 10 + them.mindBonus + cover);
        const fails =
          mode.effect === 'none' ? 0 : 1 - saving(them, mode.effect === 'fear' ? them.chaBonus : them.mindBonus);
        const counts = mode.effect === 'fear' ? totals(rules.fearRounds, 0) : [[Math.ceil(60 / rules.roundSeconds), 1]];
        const scaled = (n) => (!mode.cone || n === 0 ? n : feet <= 10 ? 2 * n : feet > 30 ? Math.max(1, n >> 1) : n);
        const ends = () => [
          [1 - hit, foe],
          ...totals(mode.damage).flatMap(([psi, p]) =>
            totals(mode.hpDamage).flatMap(([hp, q]) =>
              held({ ...foe, hp: foe.hp - scaled(hp), psi: foe.psi + scaled(psi) }, fails, counts).map(([r, after]) => [
                hit * p * q * r,
                after,
              ]),
            ),
          ),
        ];
        return { name: mode.name, cost: mode.cost, speed: 12, reaches: feet <= (mode.range ?? feet), me, ends };
      });
    if (!mine.weapon) return modes;
    const { bonus, damage, times = 1, range = 10, inflicts } = mine.weapon;
    const closer = feet <= range ? me : toward(me, foe, Math.min(rules.freeMove, mine.move));
    const hit = share((face) => face + bonus > them.ac);
    const blow = ([chance, before]) => [
      [chance * (1 - hit), before],
      ...totals(parseDice(damage)).flatMap(([hp, p]) =>
        held({ ...before, hp: before.hp - hp }, inflicts ? 1 - saving(them, them.strBonus) : 0, [
          [inflicts?.rounds ?? 0, 1],
        ]).map(([r, after]) => [chance * hit * p * r, after]),
      ),
    ];
    const ends = () => Array.from({ length: times }).reduce((sofar) => sofar.flatMap(blow), [[1, foe]]);
    return [
      ...modes,
      { weapon: true, cost: 0, speed: weaponSpeed(mine), reaches: feetBetween(closer, foe) <= range, me: closer, ends },
    ];
  }

  function moves({ place, seat, pair }) {
    const { tactic, defenseModes, move } = who[seat];
    const { speed } = places[place];
    const [me, foe] = [pair[seat], pair[1 - seat]];
    const both = (mine, theirs) => (seat === 0 ? [mine, theirs] : [theirs, mine]);
    const spend = (mine, theirs = foe) => from(place + 1, both({ ...mine, done: true }, theirs));
    if (me.lost > 0) return [[[1, spend({ ...me, lost: me.lost - 1 })]]];

    const raise = (name) => [[1, position(place, both({ ...me, up: name, hp: me.hp - defense(name).cost }, foe))]];
    const raises = defenseModes.filter((name) => name !== me.up && spares(me, defense(name).cost));
    const all = attacksOf(seat, me, foe);
    const open = all.filter((attack) => attack.speed <= speed && attack.reaches && spares(me, attack.cost));
    const take = (attack) =>
      attack
        .ends()
        .filter(([chance]) => chance > 0)
        .map(([chance, after]) => [chance, spend({ ...attack.me, hp: me.hp - attack.cost }, after)]);
    const [pass, advance] = [me, toward(me, foe, move)].map((after) => [[1, spend(after)]]);
    const wait = () => [[1, from(place + 1, pair)]];
    const weapon = all.find((attack) => attack.weapon);

    if (tactic !== 'best') {
      if (raises.includes(tactic.defense)) return [raise(tactic.defense)];
      const chosen = [
        ...tactic.attack.map((name) => open.find((each) => each.name === name)),
        open.find((each) => each.weapon),
      ].find(Boolean);
      if (chosen) return [chosen.speed === speed ? take(chosen) : wait()];
      return [!weapon || weapon.speed > speed ? pass : weapon.speed === speed ? advance : wait()];
    }
    const actions = [
      ...open.filter((attack) => attack.speed === speed).map(take),
      ...(all.some(({ reaches, cost }) => !reaches && spares({ hp: who[seat].hp, psi: who[seat].psionicDamage }, cost))
        ? [advance]
        : []),
      ...(speed > speeds[seat].at(-1) ? [wait()] : []),
      ...(weapon && !weapon.reaches && open.length === 0 ? [] : [pass]),
    ];
    // A free change is made along with the action, so that changing for ever is no way to stall.
    const changes = raises.flatMap((name) =>
      defense(name).cost > 0
        ? [raise(name)]
        : me.changed
          ? []
          : moves({ place, seat, pair: both({ ...me, up: name, changed: true }, foe) }),
    );
    return [...actions, ...changes];
  }

  const root = from(
    0,
    who.map(({ hp, psionicDamage, defense: up, at }, seat) => {
      const [x, y] = at ?? [20 * seat, 0];
      return { hp, psi: psionicDamage, lost: 0, up, x, y, done: false };
    }),
  );
  for (const node of nodes.values()) node.moves = moves(node);
  const order = [...nodes.values()].sort((x, y) => margins(x) - margins(y));
  for (let start = 0, end = 0; start < order.length; start = end) {
    while (end < order.length && margins(order[end]) === margins(order[start])) end++;
    settle(order.slice(start, end));
  }
  return root.worth;
}

const margins = ({ pair }) => pair[0].hp - pair[0].psi + pair[1].hp - pair[1].psi;

/** Sweeps positions that can lead to each other until their worths stop moving. */
function settle(group) {
  for (let change = 1; change > 1e-13; ) {
    const worths = group.map((node) => {
      const each = node.moves.map((outcomes) => outcomes.reduce((sum, [chance, next]) => sum + chance * next.worth, 0));
      return node.seat === 0 ? Math.max(...each) : Math.min(...each);
    });
    change = worths.reduce((most, worth, index) => Math.max(most, Math.abs(worth - group[index].worth)), 0);
    for (const [index, node] of group.entries()) node.worth = worths[index];
  }
}
