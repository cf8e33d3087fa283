import { within } from '../../base/input-error.ts';
import { remembered } from '../../base/remembered.ts';
import { parseYaml } from '../yaml.ts';
import { headings, type Stat, type Stats } from './stats.ts';
import { isBlank, type Part, plainFigure, remainder, squeezed } from './values/text.ts';

/** What a stat block says with no label of ours. */
export interface Unlabelled {
  /** Whatever stood between the stats. */
  readonly asides: string[];
  /** Lines such as "Poison: save or sleep". */
  readonly traits: readonly string[];
  /** The prose that follows those. */
  readonly description: string;
  /** All of it, as it was written. */
  readonly whole?: string;
}

const plain = remembered((written) => {
  const text = squeezed(plainFigure(written));
  return isBlank(text) ? '' : text;
});

const WORDY = new Set<string>([
  'weapon',
  'attack',
  'fullAttack',
  'damage',
  'attackBonus',
  'baseAttack',
  'thac0',
  'weaponSpeed',
  'actions',
  'modes',
  'conditions',
  'special',
] satisfies Stat[]);

/** The text of each of one creature's stats, and how much of it has been used. */
export class StatSheet {
  readonly stats: Stats;
  readonly unlabelled: Unlabelled;
  /** What was left of each stat. It is the stat's whole text if a part would make no sense alone. */
  readonly unused: Stats = {};

  constructor(stats: Stats, unlabelled: Unlabelled = { asides: [], traits: [], description: '' }) {
    this.stats = stats;
    this.unlabelled = unlabelled;
  }

  /** On one line and in plain signs, or undefined if it says nothing. */
  textOf(stat: Stat): string | undefined {
    const written = this.stats[stat];
    if (!written) return undefined;
    return plain(written) || undefined;
  }

  read<Value>(stat: Stat, reader: (text: string) => Part<Value>): Value | undefined {
    const text = this.textOf(stat);
    if (text === undefined) return undefined;
    const { value, rest } = reader(text);
    if (remainder(rest)) this.unused[stat] = rest === text ? this.stats[stat] : remainder(rest);
    return value;
  }

  /** A stat that is written as in a scenario, in braces. It is for the validator to check. */
  data<Value>(stat: Stat): Value | undefined {
    const text = this.stats[stat];
    if (text === undefined || !/^(\{|\[ ?[{"])/.test(text)) return undefined;
    return within(headings[stat][0], () => parseYaml(text) as Value);
  }

  /** Whether anything is left that is more than a name or a figure. Most rows of a roster have nothing. */
  isWordy(): boolean {
    const { asides, traits, whole } = this.unlabelled;
    for (const stat in this.stats) if (WORDY.has(stat)) return true;
    return Object.keys(this.unused).length + asides.length + traits.length > 0 || whole !== undefined;
  }

  leave(...stats: Stat[]): void {
    for (const stat of stats) if (this.textOf(stat)) this.unused[stat] = this.stats[stat];
  }
}
