export const FORMAT: string = 'ironwill-campaign';

/** Whether a text is meant for a campaign file, even one that is damaged or has had its keys sorted. */
export function isCampaign(text: string): boolean {
  return text.slice(0, 200).includes(`"${FORMAT}"`) || new RegExp(`"format": ?"${FORMAT}"`).test(text);
}
