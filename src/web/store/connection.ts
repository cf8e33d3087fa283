// The way in to IndexedDB. Whatever goes wrong there comes out as an InputError that gives the cause.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { InputError } from '../../base/input-error.ts';
import type { Campaign, LogEntry } from '../../files/campaign/campaign.ts';
import type { Change } from '../../files/campaign/change.ts';
import { formatVersion, upgradeFrom } from '../../files/campaign/migrations.ts';
import type { Footstep, Head, Link } from './records.ts';

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  parts: { key: [string, string]; value: Partial<Campaign> };
  changes: { key: [string, number]; value: Change };
  log: { key: [string, number]; value: readonly LogEntry[] };
  trail: { key: [string, string]; value: Footstep };
  links: { key: string; value: Link };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

const stores: StoreNames<Schema>[] = ['heads', 'parts', 'changes', 'log', 'trail', 'links'];
const PATIENCE_MILLISECONDS = 8000;

const causes: Record<string, string> = {
  QuotaExceededError: "The browser's storage is full.",
  SecurityError: 'This browser will not let Ironwill keep campaigns. Allow this site to store data.',
  VersionError: 'A newer Ironwill has been used in this browser. Update this one to reach your campaigns.',
};

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let upgrading = false;

/** It does not give way to another tab's upgrade, which would stop a game. Opening waits behind such an upgrade. */
function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>('ironwill', formatVersion, {
    upgrade(db, version, _, transaction) {
      upgrading = true;
      for (const store of stores) if (!db.objectStoreNames.contains(store)) db.createObjectStore(store);
      // A failure aborts the transaction, which leaves every record as it was and is reported by `openDB`.
      if (version > 0) Promise.all([migrate(transaction, version), transaction.done]).catch(() => undefined);
    },
  });
  return new Promise((resolve, reject) => {
    const silence = "The browser's storage is not answering. Close any other Ironwill tabs, and reload.";
    // A long log takes a while to upgrade, and a reload would only start that again.
    const timer = setTimeout(() => upgrading || reject(new InputError(silence)), PATIENCE_MILLISECONDS);
    connection!.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function migrate(transaction: Transaction<'versionchange'>, format: number): Promise<void> {
  const { parts, change, log } = upgradeFrom(format);
  const rewrites = { parts, changes: change, log };
  for (const store of ['parts', 'changes', 'log'] as const)
    for await (const record of transaction.objectStore(store)) await record.update(rewrites[store](record.value));
}

function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => undefined);
  connection = undefined;
  upgrading = false;
}

type Work<Mode extends IDBTransactionMode, Result> = (transaction: Transaction<Mode>) => Promise<Result>;

/** Commits all of `work`, or none of it. Safari drops connections without notice, so a new one gets a second try. */
export async function transact<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  work: Work<Mode, Result>,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(mode, work);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      if (error.name !== 'QuotaExceededError') disconnect();
      if (tries === 2 || error.name in causes)
        throw new InputError(causes[error.name] ?? `The browser's storage failed: ${error.message}`);
    }
  }
}

async function attempt<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  work: Work<Mode, Result>,
): Promise<Result> {
  const transaction = (await connect()).transaction(stores, mode, { durability: 'strict' });
  const worked = work(transaction).catch((error: unknown) => {
    // A request that fails aborts its transaction, but one that throws on being made does not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result, done] = await Promise.allSettled([worked, transaction.done]);
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (done.status === 'rejected') throw done.reason;
  return result.value;
}
