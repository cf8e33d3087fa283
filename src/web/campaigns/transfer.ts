import { InputError, within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { readCampaign, writeCampaign } from '../../files/campaign/file.ts';
import { addCampaign } from '../store/campaigns.ts';
import { noteCopy } from '../store/last-copy.ts';
import type { Stored } from '../store/records.ts';
import { withWholeLog } from '../store/table.ts';
import { download, fileStem } from '../ui/files.ts';

export function fileNameOf(campaign: string): string {
  return `${fileStem(campaign)}.ironwill.json`;
}

export async function exportCampaign(stored: Stored): Promise<void> {
  download(fileNameOf(stored.head.name), writeCampaign(await withWholeLog(stored)), 'application/json');
  noteCopy(stored.head.id, stored.head.position);
}

/** The file becomes a new campaign, so it can overwrite nothing. */
export async function importCampaign(file: File): Promise<void> {
  const refused = `${file.name} was not opened`;
  if (file.size > limits.campaignBytes)
    throw new InputError(`${refused}: It is past the limit of ${limits.campaignBytes / 1e6} MB.`);
  // The tables of other encodings are large, and the title page should not wait for them.
  const [buffer, { decodeText }] = await Promise.all([file.arrayBuffer(), import('../../files/decode.ts')]).catch(
    (error: Error) => {
      throw new InputError(`${refused}: ${error.message}`);
    },
  );
  await addCampaign(within(refused, () => readCampaign(decodeText(new Uint8Array(buffer)))));
}
