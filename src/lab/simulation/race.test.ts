import { expect, test } from 'vitest';
import { openFight } from '../../../bench/fixed-tactics.ts';
import { SeededRoller } from '../../dice/roller.ts';
import { loadScenario } from '../../index.ts';
import { leaningsFor } from '../tactics/leanings.ts';
import { styleOf } from '../tactics/styles.ts';
import { Arena } from './arena.ts';
import { Race } from './race.ts';

// A party against a boss and a mob, where one style in thirty gains about 6 points and the rest gain 2 at most.
const scenario = loadScenario(openFight(1361).scenario);
const GOOD = 'keeping to weapons on the weakest foe';

function entered(seed) {
  const arena = new Arena(scenario, new SeededRoller(seed), { maxRounds: 100 });
  const side = arena.lineup.sides.find(({ name }) => name === 'Us');
  return { arena, side, styles: leaningsFor(arena.lineup, side).map((each) => styleOf([each])) };
}

function wins({ arena, side }, style, play) {
  arena.lineup.setStyle(side, style);
  return Array.from({ length: 1500 }, (_, trial) => arena[play](trial) === side.index);
}

const share = (flags) => flags.filter(Boolean).length / flags.length;

test('a small gain is found among many styles that have none', () => {
  for (const seed of [1, 2, 3]) {
    const { arena, side, styles } = entered(seed);
    const { gain } = new Race(arena, side, 1_500_000).run(styles);
    expect(gain).toBeGreaterThan(0.03);
    expect(gain).toBeLessThan(0.2);
  }
});

test('nothing is found in the style that a side has already, or with no turns to look', () => {
  const { arena, side, styles } = entered(1);
  expect(new Race(arena, side, 1_500_000).run([styleOf([])])).toBeNull();
  expect(new Race(arena, side, 0).run(styles)).toBeNull();
});

test('a side does not throw away its draws for a few more wins', () => {
  // A cleric can keep a troll held for half of all fights, and with the mace alone would win 4% and lose the rest.
  const [troll, cleric] = openFight(1719).scenario.combatants;
  const arena = new Arena(loadScenario({ combatants: [troll, cleric] }), new SeededRoller(1), { maxRounds: 100 });
  const side = arena.lineup.sides.find(({ name }) => name === 'Them');
  const allOut = styleOf([{ phrase: 'all out', hinder: 0, aid: 0, held: 0 }]);
  expect(share(wins({ arena, side }, allOut, 'play'))).toBeGreaterThan(0.025);
  arena.lineup.setStyle(side, styleOf([]));
  for (arena.roller.seed = 1; arena.roller.seed < 9; arena.roller.seed++)
    expect(new Race(arena, side, 1_500_000).run([allOut])).toBeNull();
});

test('matched trials are won as often as others, and two styles differ in fewer of them', () => {
  const fight = entered(1);
  const pair = [styleOf([]), fight.styles.find(({ phrases }) => phrases[0] === GOOD)];
  const [plain, matched] = ['play', 'playMatched'].map((play) => pair.map((style) => wins(fight, style, play)));
  for (const style of [0, 1]) expect(Math.abs(share(matched[style]) - share(plain[style]))).toBeLessThan(0.05);
  const differing = ([a, b]) => share(a.map((won, trial) => won !== b[trial]));
  expect(differing(matched)).toBeLessThan(0.75 * differing(plain));
});
