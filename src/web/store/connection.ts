// The way in to IndexedDB. Whatever goes wrong there comes out as an InputError that gives the cause.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { InputError } from '../../base/input-error.ts';
import type { Campaign, LogEntry } from '../../files/campaign/campaign.ts';
import { formatVersion, upgradeFrom } from '../../files/campaign/migrations.ts';
import type { Change } from './change.ts';
import type { Head, Link } from './records.ts';
import { upgradeRecords } from './upgrade.ts';

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  parts: { key: [string, string]; value: Partial<Campaign> };
  changes: { key: [string, number]; value: Change };
  log: { key: [string, number]; value: readonly LogEntry[] };
  links: { key: string; value: Link };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

const stores: StoreNames<Schema>[] = ['heads', 'parts', 'changes', 'log', 'links'];
const PATIENCE_MILLISECONDS = 8000;

const causes: Record<string, string> = {
  QuotaExceededError: "The browser's storage is full.",
  SecurityError: 'This browser will not let Ironwill keep campaigns. Allow this site to store data.',
  VersionError: 'A newer Ironwill has been used in this browser. Update this one to reach your campaigns.',
};

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** It does not give way to another tab's upgrade, which would stop a game. Opening waits behind such an upgrade. */
function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>('ironwill', formatVersion, {
    upgrade(db, version, _, transaction) {
      if (version === 0) for (const store of stores) db.createObjectStore(store);
      // A failure aborts the transaction, which leaves every record as it was and is reported by `openDB`.
      else Promise.all([migrate(transaction, version), transaction.done]).catch(() => undefined);
    },
  });
  return new Promise((resolve, reject) => {
    const silence = "The browser's storage is not answering. Close any other Ironwill tabs, and reload.";
    const timer = setTimeout(() => reject(new InputError(silence)), PATIENCE_MILLISECONDS);
    connection!.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function migrate(transaction: Transaction<'versionchange'>, version: number): Promise<void> {
  const rewrites = upgradeRecords(upgradeFrom(version));
  for (const store of ['parts', 'changes', 'log'] as const)
    for await (const record of transaction.objectStore(store)) await record.update(rewrites[store](record.value));
}

function disconnect(): void {
  connection?.then((db) => db.close()).catch(() => undefined);
  connection = undefined;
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
