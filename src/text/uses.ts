import type { Ruleset } from '../rules/data/ruleset.ts';
import { marked } from './modes.ts';

/** Uses in the average fight, below which a move counts as unused. */
export const SELDOM: number = 0.05;

/** "Ego Whip 2.4, Pass 0.3": how often each move is made in the average fight, leaving out the very rare. */
export function describeUses(rules: Ruleset, uses: Readonly<Record<string, number>>): string {
  return Object.entries(uses)
    .filter(([, count]) => count >= SELDOM)
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${marked(rules, name)} ${count.toFixed(1)}`)
    .join(', ');
}
