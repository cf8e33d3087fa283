import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../tests/support/cli.ts';
import { acted, beginning } from '../../tests/support/updates.ts';
import { readCampaign } from '../files/campaign/file.ts';
import { contentsOf } from '../files/campaign/update.ts';
import { DataFolder } from './data-folder.ts';

const root = scratchFolder();
const ID = 'campaign1';
const HOUR = 3_600_000;

afterEach(() => vi.useRealTimers());

/** A folder whose campaign has had these actions, each of which names the revision that it leads to. */
async function folderWith(...notes) {
  const data = new DataFolder(mkdtempSync(join(root, 'data-')));
  const updates = [beginning];
  for (const note of notes) updates.push(acted(updates.at(-1), note));
  for (const update of updates) await data.write(ID, update);
  const saves = join(data.path, `${ID}.ironwill`, 'saves');
  return { data, updates, saves, fileOf: (index, name) => join(saves, readdirSync(saves).at(index), name) };
}

const notesIn = ({ log }) => log.map(({ note }) => note);
const notesOnDisk = async (data) => notesIn((await data.read(ID, null)).update);
const copyAt = async (data, time) => readCampaign(readFileSync(await data.copyPath(ID, time), 'utf8'));

test('a reader gets only what it lacks, and nothing if the disk never held its revision', async () => {
  const { data } = await folderWith('a', 'b', 'c');
  expect((await data.read(ID, 'a')).update).toMatchObject({ over: 'a', from: 1, log: [{ note: 'b' }, { note: 'c' }] });
  expect(await data.read(ID, 'elsewhere')).toEqual({ summary: expect.objectContaining({ revision: 'c' }) });
  await data.tidy(ID);
  expect((await data.read(ID, 'a')).update).toMatchObject({ over: null, from: 0 });
  expect(await notesOnDisk(data)).toEqual(['a', 'b', 'c']);
});

test('an update that is stale, sent twice or damaged changes nothing', async () => {
  const { data, updates } = await folderWith('a', 'b');
  for (const stale of [...updates, acted(updates[1], 'rival')])
    expect((await data.write(ID, stale)).summary.revision).toBe('b');
  const next = acted(updates[2], 'c');
  await expect(data.write(ID, { ...next, parts: { state: 7 } })).rejects.toThrow(/state/);
  await expect(data.write(ID, { ...next, from: 3 })).rejects.toThrow('gap in the log');
  expect(await notesOnDisk(data)).toEqual(['a', 'b']);
});

test('of servers that race and tidy on one folder, each save that is acknowledged is kept', async () => {
  const { data } = await folderWith();
  const play = async (name) => {
    const mine = new DataFolder(data.path);
    // With no copy in sight, tidying is always due.
    mine.copies = async () => [];
    const acknowledged = [];
    for (let count = 0; count < 15; count++) {
      const note = `${name}${count}`;
      const { summary } = await mine.write(ID, acted((await mine.read(ID, null)).update, note));
      if (summary.revision === note) acknowledged.push(note);
      await mine.tidy(ID);
    }
    return acknowledged;
  };
  const acknowledged = (await Promise.all(['a', 'b', 'c'].map(play))).flat();
  expect(acknowledged.length).toBeGreaterThan(0);
  expect(await notesOnDisk(data)).toEqual(expect.arrayContaining(acknowledged));
});

test('any run of actions and undos reads back as it stands, however it is folded', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const moves = fc.array(fc.record({ undone: fc.nat(3), tidies: fc.boolean() }), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(moves, async (moves) => {
    const { data } = await folderWith();
    let [last, notes] = [beginning, []];
    for (const [index, { undone, tidies }] of moves.entries()) {
      notes = [...notes.slice(0, Math.max(0, notes.length - undone)), `move${index}`];
      last = acted(last, notes.at(-1), notes.length - 1);
      await data.write(ID, last);
      vi.setSystemTime(Date.now() + HOUR);
      if (tidies) await data.tidy(ID);
    }
    const { update } = await data.read(ID, null);
    expect(notesIn(update)).toEqual(notes);
    expect(Object.values(update.changes).map(({ redo }) => redo.name)).toEqual(notes);
    expect(contentsOf(update).campaign).toEqual({ ...beginning.parts, name: notes.at(-1) });
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a copy is made each hour of play, and the last three and the first of five evenings are kept', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { data, saves } = await folderWith();
  let last = beginning;
  for (let day = 1; day <= 7; day++)
    for (const hour of [18, 18.5, 19, 20, 21]) {
      vi.setSystemTime(new Date(2030, 0, day).getTime() + hour * HOUR);
      last = acted(last, `${day} at ${hour}`);
      await data.write(ID, last);
      await data.tidy(ID);
    }
  const names = await Promise.all(
    (await data.copies(ID)).map(async (time) => (await copyAt(data, time)).campaign.name),
  );
  expect(names).toEqual(['7 at 20', '7 at 19', '7 at 18.5', '6 at 21', '5 at 21', '4 at 21', '3 at 21', '2 at 21']);
  expect(readdirSync(saves)).toHaveLength(2);
});

test('what a crash leaves half written is ignored, and swept away in time', async () => {
  const { data, updates, saves } = await folderWith('a');
  mkdirSync(join(saves, 'draft-1'));
  writeFileSync(join(saves, 'draft-1', 'update.json'), '{"vers');
  await data.write(ID, acted(updates[1], 'b'));
  expect(await notesOnDisk(data)).toEqual(['a', 'b']);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 2 * HOUR });
  await data.tidy(ID);
  expect(readdirSync(saves)).toEqual(['000000002', '000000003']);
});

test.each([
  ['cut short', (path) => writeFileSync(path, '{"vers')],
  ['missing', (path) => rmSync(path)],
  ['altered', (path) => writeFileSync(path, readFileSync(path, 'utf8').replace('"parts":{', '"parts":{"state":7,'))],
])('if a save is %s, all before it is offered as a copy, and a browser may send the rest', async (_, spoil) => {
  const { data, fileOf } = await folderWith('a', 'b', 'c');
  spoil(fileOf(2, 'update.json'));
  expect(await data.read(ID, null)).toEqual({ summary: null });
  const { campaigns, unreadable } = await data.list();
  expect([campaigns, notesIn(await copyAt(data, unreadable[0].copy))]).toEqual([{}, ['a']]);
  await data.write(ID, beginning);
  expect(await data.list()).toMatchObject({ campaigns: { [ID]: beginning.summary }, unreadable: [] });
});

test('a campaign whose saves have been lost still offers its latest copy', async () => {
  const { data, saves } = await folderWith('a', 'b');
  await data.tidy(ID);
  rmSync(saves, { recursive: true });
  const { unreadable } = await data.list();
  expect(notesIn(await copyAt(data, unreadable[0].copy))).toEqual(['a']);
});

test('what a newer Ironwill saved is left alone', async () => {
  const { data, updates, saves, fileOf } = await folderWith('a');
  writeFileSync(fileOf(-1, 'summary.json'), '{ "version": 99 }');
  await expect(data.write(ID, acted(updates[1], 'b'))).rejects.toThrow('A newer Ironwill');
  expect((await data.list()).unreadable).toEqual([{ id: ID, cause: expect.stringContaining('A newer Ironwill') }]);
  expect(readdirSync(saves)).toHaveLength(2);
});

test('what an older format saved is read through the migrations', async () => {
  const { data, fileOf } = await folderWith();
  const text = readFileSync('tests/fixtures/campaign-v1.json', 'utf8');
  const { campaign, log } = JSON.parse(text);
  const summary = { ...beginning.summary, position: log.length, earliest: log.length, latest: log.length };
  const old = { ...beginning, version: 1, summary, parts: campaign, log, past: [] };
  writeFileSync(fileOf(0, 'update.json'), JSON.stringify(old));
  expect(contentsOf((await data.read(ID, null)).update)).toEqual(readCampaign(text));
});
