// What abilities are worth to a monster: the Hit Dice that an ordinary one needs, to be as hard on the same party.

import type { Ruleset } from '../../rules/data/ruleset.ts';
import { fight, holding, monster, OURS, PARTY, party, ranksOf } from './builds.ts';
import { crossing, sampling, simulated } from './contest.ts';
import { across, type Tried, usualPremise } from './premises.ts';
import { between, mapTicking, type Tick } from './progress.ts';

/** How often the party loses a hard fight. */
export const HARD = 0.1;
export const TOP_PARTY_LEVEL = 20;
const MOST_HIT_DICE = 80;
/** Past this many rows, a table has only some of the counts at which a mode arrives. */
const MOST_ROWS = 12;
/** The columns for a band with one monster for each character, and for a lone monster. */
const [BAND_DICE, LONER_DICE] = [
  [1, 2, 4, 6, 8],
  [8, 12, 16],
];
const QUOTED_DICE = 2;

export interface Threat {
  /** Of the party for which it is a hard fight. It is 0 below the first level, and endless past the top one. */
  readonly level: number;
  /** The Hit Dice that ordinary monsters need beyond its own. Past the top level, that is at least this many. */
  readonly extra: number;
}

export interface Column {
  readonly hitDice: number;
  /** For each count of abilities. */
  readonly threats: readonly Threat[];
}

export interface Monsters {
  /** From 0. */
  readonly counts: readonly number[];
  readonly bands: readonly Column[];
  readonly loners: readonly Column[];
  /** The counts that the headline speaks of, and a band's threat with each. A monster's level is its Hit Dice. */
  readonly quoted: readonly number[];
  readonly tried: Tried<readonly Threat[]>;
}

export function studyMonsters(rules: Ruleset, tick: Tick): Monsters {
  const counts = countsOf(rules);
  const usual = usualPremise(rules);
  const tableOf = (heads: number, columns: readonly number[], share: Tick): Column[] => {
    const scale = new Scale(rules, heads, usual.foeMind);
    return mapTicking(columns, share, (hitDice) => ({ hitDice, threats: scale.weigh(hitDice, counts) }));
  };
  const bands = tableOf(PARTY, BAND_DICE, between(tick, 0, 0.5));
  const loners = tableOf(1, LONER_DICE, between(tick, 0.5, 0.7));
  const quoted = [...new Set([counts[Math.ceil((counts.length - 1) / 3)]!, counts.at(-1)!])];
  const measure = (under: Ruleset, premise: typeof usual): Threat[] => {
    const { level, foeMind } = premise;
    if (JSON.stringify(premise) !== JSON.stringify({ ...usual, level }))
      return new Scale(under, PARTY, foeMind).weigh(level, quoted);
    return quoted.map((count) => bands[BAND_DICE.indexOf(level)]!.threats[counts.indexOf(count)]!);
  };
  const tried = across(rules, between(tick, 0.7, 1), measure, [QUOTED_DICE, ...BAND_DICE]);
  return { counts, bands, loners, quoted, tried };
}

function countsOf(rules: Ruleset): number[] {
  const ranks = ranksOf(rules).filter((rank) => rank > 0);
  const top = ranks.at(-1) ?? 0;
  if (top <= MOST_ROWS) return Array.from({ length: top + 1 }, (_, count) => count);
  const every = Math.ceil(ranks.length / MOST_ROWS);
  return [0, ...ranks.filter((_, index) => (ranks.length - 1 - index) % every === 0)];
}

/** Weighs psionic monsters against as many ordinary ones. */
export class Scale {
  private readonly rules: Ruleset;
  private readonly heads: number;
  private readonly mind: number;
  /** By the party's level: the Hit Dice of ordinary monsters that are a hard fight. */
  private readonly ordinary: Map<number, number> = new Map();

  constructor(rules: Ruleset, heads: number, mind: number) {
    this.rules = rules;
    this.heads = heads;
    this.mind = mind;
  }

  /** `counts` must rise. */
  weigh(hitDice: number, counts: readonly number[]): Threat[] {
    let level = 0;
    return counts.map((abilities) => {
      const guess = level || hitDice / this.dicePerLevel;
      // A monster need not use what it has, so a greater count that seems weaker shows only noise or a poor choice.
      if (level <= TOP_PARTY_LEVEL)
        level = Math.max(
          level,
          crossing((at) => -this.excess(at, hitDice, abilities), guess, TOP_PARTY_LEVEL),
        );
      const extra = abilities === 0 || level === 0 ? 0 : this.ordinaryAt(Math.min(level, TOP_PARTY_LEVEL)) - hitDice;
      return { level, extra: Math.max(0, extra) };
    });
  }

  /** Roughly, for a first guess. */
  private get dicePerLevel(): number {
    return (PARTY / this.heads) ** 0.75;
  }

  private ordinaryAt(level: number): number {
    const [below, above] = [Math.floor(level), Math.ceil(level)].map((whole) => {
      if (!this.ordinary.has(whole)) {
        const found = crossing((hitDice) => this.excess(whole, hitDice, 0), whole * this.dicePerLevel, MOST_HIT_DICE);
        this.ordinary.set(whole, Math.min(MOST_HIT_DICE, found));
      }
      return this.ordinary.get(whole)!;
    });
    return below! + (above! - below!) * (level % 1);
  }

  /** By how much a fight is worse than hard, in the log of the odds, which can be read between whole numbers. */
  private excess(level: number, hitDice: number, abilities: number): number {
    const trials = sampling.partyTrials;
    const foes = Array(this.heads).fill({ ...monster(hitDice), mind: this.mind, ...holding(abilities) });
    const lost = 1 - simulated(fight(this.rules, party(level), foes), trials).win[OURS]!;
    return logOdds((lost * trials + 0.5) / (trials + 1)) - logOdds(HARD);
  }
}

function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}
