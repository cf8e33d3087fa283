// Reads storage afresh, on a connection of its own, and so knows nothing of what the app has in memory.

import { readEntries, readHeads, readStored } from '../../src/web/store/database.ts';

async function readLatest() {
  const { id } = (await readHeads()).find(({ deleted }) => !deleted)!;
  const { campaign, head } = (await readStored(id))!;
  return JSON.stringify({ campaign, log: await readEntries(id, 0, head.position) });
}

Object.assign(window, { readLatest });
