import { InputError, within } from '../../base/input-error.ts';
import { isRecord, validateExactly } from '../validate.ts';
import type { Campaign, CampaignWithLog } from './campaign.ts';
import { FORMAT, isCampaign } from './format.ts';
import { checkReferences, readableVersion, refuseSharedIds } from './game.ts';
import { formatVersion, inFields, upgradeFrom } from './migrations.ts';
import { campaignSchema } from './schema.ts';

export function writeCampaign({ campaign, log }: CampaignWithLog): string {
  const contents = { campaign: { ...campaign, known: campaign.known ?? undefined }, log };
  return `${JSON.stringify({ format: FORMAT, version: formatVersion, ...contents })}\n`;
}

/** Reads a campaign file whole, or throws an InputError that gives the cause. */
export function readCampaign(text: string): CampaignWithLog {
  const document = parseJson(text);
  if (!isRecord(document) || document.format !== FORMAT) throw new InputError('It is not an Ironwill campaign.');
  const { format: _, version, ...contents } = document;
  const { parts, log } = upgradeFrom(readableVersion(version));
  const current = inFields({ campaign: parts, log })(contents);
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
  checkReferences(state);
  refuseSharedIds('foes', foes);
  refuseSharedIds('encounters', encounters);
}
