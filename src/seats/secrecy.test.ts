// Two tables play the same game in the open, each with secrets of its own. All that they send must be the same bytes.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, brann, edit, ilsa, pass, remove, tableAfter } from '../../tests/support/seats.ts';
import { SeededRoller } from '../dice/roller.ts';
import { legalSteps } from '../library.ts';
import { rulesetOf } from '../rules/data/ruleset.ts';
import { checkAsSeat } from './check.ts';
import { takeAsGm } from './take.ts';
import { isHiddenTurn } from './unseen.ts';
import { charactersOf } from './view-for.ts';

const between = (min, max) => fc.integer({ min, max });
const pick = (items, index) => items[index % items.length];
const spot = fc.tuple(between(-20, 20), between(-20, 20));
const claws = { name: 'Claw', bonus: 3, damage: '1d4', and: [{ name: 'Bite', damage: '1d6' }] };

const fire = { name: 'Fire', damage: '2d6', save: 'reflex', onSave: 'half', burst: 15, range: 90 };
const gust = { ...claws, name: 'Gust', cone: true, range: 30 };
const party = [
  { ...ilsa, level: 10, hp: 900, abilities: 9, mindBonus: 0, actions: [fire, gust] },
  { ...brann, hp: 900, actions: [{ name: 'Salve', heal: '1d6' }] },
];

/** A d20 shows 1 or 20, and within these bounds the die alone decides, so that the two games stay in step. */
const foeSecrets = fc.record({
  ac: between(8, 19),
  mindBonus: between(0, 2),
  level: between(1, 10),
  willModifier: between(-5, 5),
  notes: fc.string(),
  class: fc.string(),
});

const lurking = fc.record({
  name: fc.constantFrom('Cultist', 'Cultist 1', 'Lurker', 'Beggar'),
  side: fc.constantFrom('Cult', 'Shadows', 'Party'),
  hp: between(1, 60),
  abilities: between(0, 9),
  at: spot,
  weapon: between(0, 20).map((speed) => ({ ...claws, speed })),
  how: fc.constantFrom({ hidden: true }, { hidden: true }, { absent: true, side: 'Cult' }),
});

const secrets = fc.record({
  hp: between(5000, 9000),
  foe: foeSecrets,
  deed: between(0, 7),
  who: fc.nat(),
  lurker: lurking,
});

const move = fc.record({
  deed: between(0, 23),
  who: fc.nat(),
  what: fc.nat(),
  whom: fc.nat(),
  at: spot,
  typed: fc.boolean(),
  seed: fc.nat(),
  secrets: fc.tuple(secrets, secrets),
});

/** Within one move a die depends on nothing but its purpose, so the dice of the hidden shift nobody else's. */
function diceOf(moveSeed) {
  const initiative = new SeededRoller(1);
  return {
    roll(count, sides, purpose) {
      if (purpose === 'initiative') return initiative.roll(count, sides);
      const face = new SeededRoller(moveSeed(), purpose.length).roll(1, sides);
      return sides === 20 ? (face > 6 ? 20 : 1) : face;
    },
  };
}

function playOut(rules, moves, twin) {
  let now = moves[0];
  const dice = diceOf(() => now.seed);
  const table = tableAfter([add(...party)], rules, dice);
  const everyone = () => table.game.state.combatants;
  const unseen = () => everyone().filter(({ hidden, absent }) => hidden || absent);
  const shown = () => everyone().filter((each) => !unseen().includes(each));
  const attempt = (step) => {
    const done = takeAsGm(table.game, step, dice);
    if (done.ok) table.game = done.game;
  };

  // A view is sent only when it has changed, so one that flickers for a hidden deed is caught too.
  const sent = [];
  let last = '';
  const look = () => {
    const views = JSON.stringify([charactersOf(table.game), ...[null, '@1', '@2'].map((id) => table.view(id))]);
    if (views !== last) sent.push(JSON.parse(views));
    last = views;
  };

  const foe = (name, more = {}) => {
    const { hp, foe: numbers } = now.secrets[twin];
    return { name, side: 'Cult', hp, at: now.at, weapon: claws, ...numbers, ...more };
  };

  const scheme = ({ deed, who, lurker: { how, ...lurker }, foe: numbers }) => {
    const { id } = pick(unseen(), who) ?? {};
    const foes = shown().filter(({ side }) => side === 'Cult');
    if (deed < 3 || !id) attempt(add({ ...lurker, ...how }));
    else if (deed === 3) attempt(remove(id));
    else if (deed === 4) attempt(edit(id, { name: `Masked ${who}`, at: lurker.at, abilities: lurker.abilities }));
    else if (deed === 5) attempt({ do: 'damage', target: id, amount: '3d10' });
    else if (deed === 6) attempt({ do: 'note', text: numbers.notes });
    else if (foes[0]) attempt(edit(pick(foes, who).id, numbers));
    look();
  };

  const playHiddenTurns = () => {
    for (let turn = 0; turn < 40 && isHiddenTurn(table.game.state); turn++) {
      const { state } = table.game;
      const ids = unseen().map(({ id }) => id);
      const amongThemselves = legalSteps(rules, state, state.fight.turn).filter(
        ({ step, odds }) => ids.includes(step.target ?? ids[0]) && odds.every(({ id }) => ids.includes(id)),
      );
      attempt(turn < 8 ? pick(amongThemselves, now.secrets[twin].who + turn).step : pass(state.fight.turn));
      look();
    }
  };

  const ask = (seat, asked) => {
    const step = { ...asked, ...(now.typed && { dice: [] }) };
    for (;;) {
      sent.push(checkAsSeat(table.game, { character: seat }, step));
      let answer = table.seat(seat, step);
      if (answer.refusal === null) {
        playHiddenTurns();
        answer = table.seat(seat, step);
      }
      sent.push(answer.ok ? answer.told : answer);
      if (answer.refusal?.code !== 'needsDice') return;
      const { count, sides, purpose } = answer.refusal.details;
      step.dice = [...step.dice, ...Array(count).fill(dice.roll(1, sides, purpose))];
    }
  };

  const takeTurn = ({ who, what, whom, at }) => {
    const acting = table.view().order.find((each) => each.acting);
    if (acting && !acting.numbers) {
      playHiddenTurns();
      const by = table.game.state.fight.turn;
      const target = pick(['Ilsa', 'Brann'], whom);
      attempt(
        pick(
          [{ do: 'strike' }, { do: 'attack', mode: 'Ego Whip' }].map((step) => ({ ...step, by, target })),
          what,
        ),
      );
      if (table.game.state.fight.turn === by) attempt(pass(by));
      return;
    }
    const seat = acting?.id ?? pick(['@1', '@2'], who);
    const { choices } = table.view(seat).you;
    // Areas are the likeliest to touch the hidden, so they are chosen often.
    const choice = pick(who % 2 ? choices.filter(({ area }) => area) : [], what) ?? pick(choices, what);
    const aim = choice?.area && whom % 2 ? { aim: at } : { target: pick(choice?.targets ?? [], whom)?.id };
    ask(seat, JSON.parse(JSON.stringify({ ...choice?.step, ...aim })));
  };

  const playInTheOpen = ({ deed, who, what, whom, at }) => {
    const { state } = table.game;
    const thrall = pick(shown().slice(3), who);
    if (deed < 2) {
      const target = pick(['lurk', 'Lurker', 'Beggar', 'Cultist 2', 'Cultist 4', '#4', '#6', '@5'], whom);
      return ask(
        pick(['@1', '@2'], who),
        pick([{ do: 'strike', target }, pass(target), { do: 'advance', target }], what),
      );
    }
    if (deed > 8 && state.fight) return takeTurn(now);
    if (deed > 18) return takeTurn(now);
    if (deed > 8) {
      const sides = ['Party', 'Cult'].toSpliced(now.secrets[twin].who % 3, 0, 'Shadows');
      return attempt({
        do: 'start',
        initiative: sides.filter((side) => everyone().some((each) => each.side === side)),
      });
    }
    if (deed === 2) return attempt(state.fight ? { do: 'end' } : { do: 'rest', minutes: 30 });
    if (deed === 3) return attempt({ do: 'move', by: pick(shown(), who).id, to: at });
    if (deed === 4 && thrall) return attempt(edit(thrall.id, { name: `Pilgrim of ${what}th Street` }));
    playHiddenTurns();
    if (deed < 7 || !thrall) return attempt(add(foe('Cultist')));
    attempt(deed === 7 ? { do: 'damage', target: thrall.id, amount: 9999 } : remove(thrall.id));
  };

  scheme(now.secrets[twin]);
  attempt(add(foe('Abbot', { abilities: 7 })));
  for (now of moves) {
    look();
    scheme(now.secrets[twin]);
    playInTheOpen(now);
  }
  look();
  return sent;
}

test.each([{}, { defenseCost: 'per-round', roundSeconds: 300 }])(
  'under the rules %j, two games that differ only in what is hidden send the same bytes',
  (house) => {
    const rules = rulesetOf(house);
    fc.assert(
      fc.property(fc.array(move, { minLength: 25, maxLength: 25 }), (moves) => {
        const [first, second] = [0, 1].map((twin) => playOut(rules, moves, twin).map((each) => JSON.stringify(each)));
        const parting = first.findIndex((message, index) => message !== second[index]);
        if (parting >= 0) expect(JSON.parse(first[parting])).toEqual(JSON.parse(second[parting] ?? 'null'));
        expect(first).toEqual(second);
      }),
      {
        seed: Number(process.env.IRONWILL_SEED ?? 1),
        numRuns: Number(process.env.IRONWILL_GAMES ?? 12),
        endOnFailure: true,
      },
    );
  },
);
