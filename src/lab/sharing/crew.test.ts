import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { balance, loadScenario, simulate } from '../../index.ts';
import { Arena } from '../simulation/arena.ts';
import { Crew, mateHere } from './crew.ts';
import { balancing, playing } from './inquiries.ts';

const crypt = loadScenario(readFileSync('examples/crypt.yaml', 'utf8'));
const options = { trials: 300, seed: 4, rehearse: false };
const forecast = playing({ kind: 'simulation', subject: crypt, options });
const tick = () => new Promise((resolve) => setImmediate(resolve));

/** Its clock makes every batch seem long, so that mates are hired at once. */
function crewOf(hire, perform = async (work) => tick().then(work)) {
  let now = 0;
  return new Crew({ mates: 2, hire, now: () => (now += 40), perform });
}

async function answers(inquiry, crew) {
  const all = [];
  for await (const soFar of inquiry(crew)) all.push(soFar);
  return all;
}

test('every answer on the way is that of a shorter run, however late the mates are', async () => {
  let lent = 0;
  const late = () => {
    const mate = mateHere();
    const run = async (from, to) => {
      for (let ticks = lent++ % 7; ticks > 0; ticks--) await tick();
      return mate.run(from, to);
    };
    return { ...mate, run };
  };
  const all = await answers(forecast, crewOf(late));
  expect(lent).toBeGreaterThan(20);
  for (const { trials, result } of [all[0], all[9], all.at(-1)])
    expect(result()).toEqual(simulate(crypt, { ...options, trials }));
  expect(all.at(-1)).toMatchObject({ trials: 300, progress: 1 });
});

test('a mate that never answers holds nothing up', async () => {
  const silent = () => ({ ...mateHere(), run: () => new Promise(() => {}) });
  expect((await answers(forecast, crewOf(silent))).at(-1).result()).toEqual(simulate(crypt, options));
});

test('a mate that fails is an error', async () => {
  const failing = () => ({ ...mateHere(), brief: () => Promise.reject(new Error('No such worker')) });
  await expect(answers(forecast, crewOf(failing))).rejects.toThrow('No such worker');
});

test('a batch that is cut off and started again is counted once', async () => {
  const { play } = Arena.prototype;
  let plays = 0;
  const spy = vi.spyOn(Arena.prototype, 'play').mockImplementation(function (trial) {
    const winner = play.call(this, trial);
    if (++plays === 50) throw new Error('Cut off');
    return winner;
  });
  const again = async (work) => tick().then(work).catch(work);
  const all = await answers(forecast, new Crew({ mates: 0, now: () => 0, perform: again }));
  spy.mockRestore();
  expect(plays).toBeGreaterThan(300);
  expect(all.at(-1).result()).toEqual(simulate(crypt, options));
});

test('mates follow a search from one head count to the next', async () => {
  const asked = { foe: 'Ghoul', risk: 0.25, precision: 0.05, rehearse: false };
  expect((await answers(balancing(crypt, asked), crewOf(mateHere))).at(-1).result()).toEqual(balance(crypt, asked));
});
