import { setImmediate as settled } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  abbot,
  add,
  brann,
  edit,
  ilsa,
  lurker,
  pass,
  remove,
  start,
  tableAfter,
} from '../../../tests/support/seats.ts';
import { Host } from './host.ts';
import { Phones } from './phones.ts';

const fight = [add(ilsa, brann, abbot), start('Party', 'Cult')];
const thrust = { do: 'attack', mode: 'Mind Thrust', target: 'Abbot', dice: [20, { total: 6 }] };

/** A GM's tab with no browser. Ann has Ilsa's seat, and Eve has only the link. */
function hosting(steps = fight, seating = {}) {
  const table = tableAfter(steps);
  const sent = { ann: [], eve: [] };
  const tab = { isOpen: true, free: Promise.resolve() };
  let tickets = 0;
  const hosted = {
    game: () => (tab.isOpen ? table.game : null),
    free: () => tab.free,
    take: async ({ character }, step) => table.seat(character, step),
    changed: () => undefined,
  };
  const phones = new Phones(
    (phone, text) => sent[phone].push(text),
    () => `t${++tickets}`,
  );
  const guests = [{ phone: 'ann', name: 'Ann', character: table.view('Ilsa').you.sheet.id, admitted: true }];
  const host = new Host(hosted, phones, { guests, approval: false, odds: false, ...seating });
  for (const phone of Object.keys(sent)) phones.came(phone);
  host.refresh();

  const last = (phone, field) => sent[phone].map((text) => JSON.parse(text)).findLast((each) => field in each)?.[field];
  const say = (phone, message) => {
    host.hear(phone, JSON.stringify({ ticket: last(phone, 'ticket'), ...message }));
    return settled();
  };
  const gm = (...more) => {
    table.gm(...more);
    host.refresh();
    return settled();
  };
  const harm = () => table.game.state.combatants.find(({ name }) => name === 'Abbot').psionicDamage;
  return { table, tab, host, sent, last, say, gm, harm, act: (step) => say('ann', { type: 'act', step }) };
}

test('a phone sees only names, and can do nothing, until it is let in', async () => {
  const { host, table, sent, last, say, harm } = hosting();
  const [{ id }] = last('eve', 'screen').characters;
  await say('eve', { type: 'act', step: { ...thrust, by: 'Ilsa' } });
  await say('eve', { type: 'knock', name: 'Eve', character: table.view().order.find((each) => !each.numbers).id });
  expect(last('eve', 'text')).toBe('There is no such character.');
  await say('eve', { type: 'knock', name: 'Eve', character: id });
  await say('eve', { type: 'act', step: thrust });
  await say('eve', { type: 'check', id: 1, step: thrust });
  expect([harm(), last('eve', 'answer').ok, last('eve', 'screen')]).toEqual([
    0,
    false,
    { at: 'knocking', character: 'Ilsa' },
  ]);
  expect(sent.eve.join()).not.toMatch(/Abbot|\bann\b/i);
  host.letIn('eve');
  expect([last('eve', 'screen').view.you.sheet.name, last('ann', 'screen').at]).toEqual(['Ilsa', 'door']);
});

test('a move is taken once, and is no good again after an undo or a reconnection', async () => {
  const { table, host, last, say, gm, harm } = hosting();
  const before = table.game;
  const move = { type: 'act', step: thrust, ticket: last('ann', 'ticket') };
  await Promise.all([say('ann', move), say('ann', move)]);
  expect([harm(), last('ann', 'text')]).toEqual([6, undefined]);
  table.game = before;
  await gm();
  await say('ann', move);
  const unsent = { ...move, ticket: last('ann', 'ticket') };
  host.phones.came('ann');
  await gm();
  await say('ann', move);
  await say('ann', unsent);
  expect([harm(), last('ann', 'text')]).toEqual([0, expect.stringContaining('moved on')]);
});

test('with approval on, a step waits for the GM, who may refuse it or play on without it', async () => {
  const { host, last, say, gm, act, harm } = hosting(fight, { approval: true });
  const ask = async () => {
    await act(thrust);
    expect(last('ann', 'waiting')).toBe('Ilsa: Mind Thrust on Abbot');
    return host.requests.get('ann');
  };
  host.decide('ann', await ask(), false);
  expect([last('ann', 'text'), last('ann', 'waiting')]).toEqual(['The GM said no to that.', null]);
  const withdrawn = await ask();
  await say('ann', { type: 'withdraw' });
  await ask();
  host.decide('ann', withdrawn, true);
  await gm(pass('Ilsa'), pass('Abbot'), pass('Brann'));
  expect([harm(), host.requests.size]).toEqual([0, 0]);
  const request = await ask();
  for (const _ of ['once', 'twice']) host.decide('ann', request, true);
  await settled();
  expect(harm()).toBe(6);
});

test.each([
  ['takes that turn', ({ table }) => table.gm(pass('Ilsa'), pass('Abbot'), pass('Brann'))],
  ['opens another campaign', ({ tab }) => Object.assign(tab, { isOpen: false })],
  ['puts the player out', ({ host }) => host.putOut('ann')],
])('a step that is queued behind the GM is dropped if the GM %s', async (_, meanwhile) => {
  const all = hosting();
  let finish = () => {};
  all.tab.free = new Promise((resolve) => (finish = resolve));
  await all.act(thrust);
  meanwhile(all);
  finish();
  await settled();
  expect([all.harm(), all.host.requests.size]).toEqual([0, 0]);
});

test('a seat goes with its character', async () => {
  const { host, last, gm } = hosting();
  await gm(edit('Ilsa', { side: 'Cult' }));
  expect([last('ann', 'screen').at, host.seating.guests]).toEqual(['door', []]);
});

test('no message, however strange, changes the game or the seats', async () => {
  const { table, host, last, say } = hosting();
  const [game, seating] = [table.game, host.seating];
  const strange = fc.record({
    type: fc.constantFrom('act', 'check', 'knock', 'letIn'),
    id: fc.nat(),
    step: fc.jsonValue(),
    name: fc.jsonValue(),
  });
  for (const message of fc.sample(strange, { seed: 1, numRuns: 200 })) await say('ann', message);
  for (const text of ['', '{', 'null', '[]', '{"type":"act"}']) host.hear('ann', text);
  for (const step of [pass('Brann'), { do: 'end' }, { do: 'heal', target: 'Ilsa', amount: 9 }])
    await say('ann', { type: 'act', step });
  for (const name of ['x'.repeat(31), 'Eve\n', '\u202eEve']) await say('eve', { type: 'knock', name, character: null });
  expect(table.game).toBe(game);
  expect([host.seating, last('eve', 'screen').at]).toEqual([seating, 'door']);
});

test('a phone is sent the same bytes whether or not someone lurks, even when its step must wait for them', async () => {
  const plain = hosting();
  const haunted = hosting([add(ilsa, brann, abbot, lurker), start('Shadows', 'Party', 'Cult')]);
  await haunted.gm(edit('Lurker', { at: [5, 5], hp: 3 }), edit('Abbot', { notes: 'Changed' }));
  for (const each of [plain, haunted]) {
    await each.say('ann', { type: 'check', id: 1, step: { do: 'attack', mode: 'Psionic Blast', aim: [5, 5] } });
    await each.act({ ...thrust, target: 'lurk' });
    await each.act(thrust);
  }
  expect([plain.harm(), haunted.harm()]).toEqual([6, 0]);
  await haunted.gm(pass('Lurker'));
  await haunted.gm(remove('Lurker'));
  expect(haunted.harm()).toBe(6);
  expect(haunted.sent).toEqual(plain.sent);
});
