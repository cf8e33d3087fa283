import { closeSync, lstatSync, openSync, readSync, writeFileSync } from 'node:fs';
import { InputError, within } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { grouped } from '../base/words.ts';
import { decodeText } from '../files/decode.ts';
import { readHouseRules } from '../files/scenario/house-rules.ts';
import { loadScenario, readScenario, type Scenario, type ScenarioInput } from '../files/scenario/scenario.ts';
import { type HouseRules, type Ruleset, rulesetOf } from '../rules/data/ruleset.ts';
import { unreadable, unwritable } from './streams.ts';

const CHUNK_BYTES = 65_536;

/** What messages call a file. "-" is standard input. */
export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Reads a file or standard input, and stops as soon as it is past `maxBytes`. */
export async function readText(file: string, maxBytes: number = limits.scenarioBytes): Promise<string> {
  if (file === '-' && process.stdin.isTTY)
    throw new InputError('Name a file, or pipe one in. Add --help for examples.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : chunksOf(file)) {
      size += chunk.length;
      if (size > maxBytes) throw new InputError(`${nameOf(file)}: It is past the limit of ${grouped(maxBytes)} bytes.`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw unreadable(nameOf(file), error);
  }
  return decodeText(Buffer.concat(chunks));
}

/** A file stream would do, but takes longer to load than a scenario does to read. */
function* chunksOf(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(descriptor, chunk);
      if (size === 0) return;
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Replaces the file whole or not at all. */
export async function writeText(file: string, text: string): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  // Given the text itself, the library makes one write, and does not notice if a filling disk takes only part of it.
  await writeFileAtomic(file, '', { tmpfileCreated: (draft) => writeFileSync(draft, text) }).catch((error: unknown) => {
    throw unwritable(file, error);
  });
}

/** A link counts as a file, even if it leads nowhere. */
export function refuseToReplace(file: string): void {
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })) return;
  } catch (error) {
    throw unwritable(file, error);
  }
  throw new InputError(`${file}: It already exists. Choose another name, or add --force.`);
}

export async function readHouse(file: string | undefined): Promise<HouseRules> {
  if (file === undefined) return {};
  const text = await readText(file);
  return within(nameOf(file), () => readHouseRules(text));
}

export async function readRules(file: string | undefined): Promise<Ruleset> {
  return rulesetOf(await readHouse(file));
}

/** A scenario file under the house rules in `rulesFile`, both as written and ready to use. */
export async function openScenario(
  file: string,
  rulesFile?: string,
): Promise<{ input: ScenarioInput; scenario: Scenario }> {
  const house = await readHouse(rulesFile);
  const text = await readText(file);
  return within(nameOf(file), () => {
    const input = readScenario(text);
    return { input, scenario: loadScenario(input, house) };
  });
}
