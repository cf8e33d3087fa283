import source from '../../examples/every-mode-counts.yaml?raw';
import { readHouseRules } from '../files/scenario/house-rules.ts';
import type { HouseRules } from '../rules/data/ruleset.ts';

/** The optional house rules that came out of the playtest. */
export const preset: { readonly name: string; readonly description: string; readonly house: HouseRules } = {
  name: 'Every mode counts',
  description:
    "A few changes that give each attack mode a tenth of the attacks in a close duel, and make Psionic Blast deadlier to groups. They are ours, and not the author's.",
  house: readHouseRules(source),
};
