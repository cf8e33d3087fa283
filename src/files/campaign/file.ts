import { InputError, within } from '../../base/input-error.ts';
import { quote } from '../../base/names.ts';
import { isRecord, validateExactly } from '../validate.ts';
import type { Campaign, CampaignWithLog } from './campaign.ts';
import { campaignSchema } from './schema.ts';

const FORMAT = 'ironwill-campaign';

type Contents = Record<string, unknown>;

/** The first turns version 1 into version 2, and so on. Adding one is what makes a new version. */
const migrations: readonly ((older: Contents) => Contents)[] = [];

const campaignVersion: number = migrations.length + 1;

export function writeCampaign({ campaign, log }: CampaignWithLog): string {
  return `${JSON.stringify({ format: FORMAT, version: campaignVersion, campaign, log })}\n`;
}

/** Whether a text is meant for a campaign file, even a damaged one. */
export function isCampaign(text: string): boolean {
  return text.slice(0, 200).includes(`"${FORMAT}"`);
}

/** Reads a campaign file whole, or throws an InputError that gives the cause. */
export function readCampaign(text: string): CampaignWithLog {
  const document = parseJson(text);
  if (!isRecord(document) || document.format !== FORMAT) throw new InputError('It is not an Ironwill campaign.');
  const { format: _, version, ...contents } = document;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new InputError('It is damaged: it has no format version.');
  if (version > campaignVersion)
    throw new InputError(
      `It was saved by a newer Ironwill, in format ${version}, and this one reads up to format ${campaignVersion}. Update Ironwill to open it.`,
    );
  const current = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), contents);
  return within('It is damaged', () => checkCampaign(current));
}

/** Throws an InputError unless a file could hold these contents. */
export function checkCampaign(contents: unknown): CampaignWithLog {
  const read = validateExactly(campaignSchema, contents);
  checkIds(read.campaign);
  return read;
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('It is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!isCampaign(text)) throw new InputError('It is not an Ironwill campaign, which is JSON.');
    throw new InputError(`It is damaged or cut short: ${(error as SyntaxError).message}`);
  }
}

function checkIds({ state, foes, encounters }: Campaign): void {
  for (const [kind, items] of Object.entries({ combatants: state.combatants, foes, encounters })) {
    const seen = new Set<string>();
    for (const { id } of items) {
      if (seen.has(id)) throw new InputError(`Two ${kind} have the id ${quote(id)}.`);
      seen.add(id);
    }
  }
  const early = state.combatants.find(({ id }) => Number(id.slice(1)) >= state.nextId);
  if (early) throw new InputError(`${early.name} has the id ${early.id}, which a newcomer would be given too.`);
  const turn = state.fight?.turn;
  if (turn && !state.combatants.some(({ id, absent }) => id === turn && !absent))
    throw new InputError(`The turn belongs to ${quote(turn)}, who is not in the fight.`);
}
