export const FORMAT: string = 'ironwill-campaign';

/** Whether a text is meant for a campaign file, even a damaged one. */
export function isCampaign(text: string): boolean {
  return text.slice(0, 200).includes(`"${FORMAT}"`);
}
