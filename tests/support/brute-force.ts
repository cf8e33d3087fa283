// A duel solved the slow, plain way, to check the solver: real HP and psionic damage, every face of every die, every
// defense, and repeated sweeps in place of any closed form. It shares only the ruleset's numbers with the engine.

import { standings } from '../../src/index.ts';

const d20 = Array.from({ length: 20 }, (_, index) => index + 1);
const share = (passes) => d20.filter(passes).length / 20;
const isOut = ({ hp, psi }) => hp <= 0 || psi > hp;

function totals(dice, least = 1) {
  let all = [dice?.plus ?? 0];
  for (const { count, sides } of dice?.handfuls ?? [])
    for (let die = 0; die < count; die++)
      all = all.flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1));
  return [...new Set(all)].map((total) => [
    Math.max(dice && dice.text !== '0' ? least : 0, total),
    all.filter((each) => each === total).length / all.length,
  ]);
}

/** The mean payoff: the first if the first combatant wins, the second if they lose, and 0 for a draw. */
export function bruteForce({ rules, state }, leader, payoff = [1, -1]) {
  const who = standings(rules, state).combatants;
  const [a, b] = who.map(({ at }) => at);
  const feet = a && b ? Math.round(Math.hypot(a[0] - b[0], a[1] - b[1])) : 20;
  const defense = (name) => rules.defenseModes.find((mode) => mode.name === name);
  const spares = (me, cost) => !isOut({ ...me, hp: me.hp - cost });
  const nodes = new Map();

  /** The position at the start of `turn`'s turn. */
  function at(turn, pair) {
    const lapsed = rules.defenseCost === 'per-round' && defense(pair[turn].up)?.cost > 0;
    return position(turn, lapsed ? pair.with(turn, { ...pair[turn], up: who[turn].defense }) : pair);
  }

  function position(turn, pair) {
    if (isOut(pair[0]) || isOut(pair[1])) return { worth: payoff[isOut(pair[0]) ? 1 : 0] };
    const key = JSON.stringify([turn, pair]);
    if (!nodes.has(key)) nodes.set(key, { turn, pair, worth: 0 });
    return nodes.get(key);
  }

  function attack(turn, pair, mode) {
    const [me, foe, them] = [{ ...pair[turn], hp: pair[turn].hp - mode.cost }, pair[1 - turn], who[1 - turn]];
    const mine = defense(me.up);
    const cover = Math.max(defense(foe.up)?.bonus ?? 0, mine?.radius > 0 && mine.radius >= feet ? mine.bonus : 0);
    const hit = share((face) => face + who[turn].attackBonus > 10 + them.mindBonus + cover);
    const bonus = mode.effect === 'fear' ? them.chaBonus : them.mindBonus;
    const fails = mode.effect === 'none' ? 0 : share((face) => face === 1 || (face < 20 && face + bonus < them.saveDC));
    const lost = mode.effect === 'fear' ? totals(rules.fearRounds, 0) : [[Math.ceil(60 / rules.roundSeconds), 1]];
    const scaled = (n) => (!mode.cone || n === 0 ? n : feet <= 10 ? 2 * n : feet > 30 ? Math.max(1, n >> 1) : n);
    const then = (after) => at(1 - turn, turn === 0 ? [me, after] : [after, me]);
    const outcomes = [[1 - hit, then(foe)]];
    for (const [psi, p] of totals(mode.damage))
      for (const [hp, q] of totals(mode.hpDamage)) {
        const struck = { ...foe, hp: foe.hp - scaled(hp), psi: foe.psi + scaled(psi) };
        outcomes.push([hit * p * q * (1 - fails), then(struck)]);
        for (const [turns, r] of fails > 0 ? lost : [])
          outcomes.push([hit * p * q * fails * r, then({ ...struck, lost: Math.max(foe.lost, turns) })]);
      }
    return outcomes;
  }

  /** Each move is a change of defense, if any, and then an action. */
  function moves({ turn, pair }) {
    const { tactic, attackModes, defenseModes } = who[turn];
    const me = pair[turn];
    if (me.lost > 0) return [[[1, at(1 - turn, pair.with(turn, { ...me, lost: me.lost - 1 }))]]];
    const best = tactic === 'best';
    const raised = (best ? defenseModes : defenseModes.filter((name) => name === tactic.defense))
      .filter((name) => name !== me.up && spares(me, defense(name).cost))
      .map((name) => ({ ...me, up: name, hp: me.hp - defense(name).cost }));
    return (best || raised.length === 0 ? [me, ...raised] : raised).flatMap((posed) => {
      const now = pair.with(turn, posed);
      const open = (best ? attackModes : tactic.attack.filter((name) => attackModes.includes(name)))
        .map((name) => rules.attackModes.find((mode) => mode.name === name))
        .filter((mode) => spares(posed, mode.cost) && feet <= (mode.range ?? feet));
      const actions = [...open.map((mode) => attack(turn, now, mode)), [[1, at(1 - turn, now)]]];
      return best ? actions : actions.slice(0, 1);
    });
  }

  const root = at(
    leader,
    who.map(({ hp, psionicDamage, defense: up }) => ({ hp, psi: psionicDamage, lost: 0, up })),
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
    change = 0;
    for (const node of group) {
      const worths = node.moves.map((outcomes) =>
        outcomes.reduce((sum, [chance, next]) => sum + chance * next.worth, 0),
      );
      const worth = node.turn === 0 ? Math.max(...worths) : Math.min(...worths);
      change = Math.max(change, Math.abs(worth - node.worth));
      node.worth = worth;
    }
  }
}
