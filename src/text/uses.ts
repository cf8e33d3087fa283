/** "Ego Whip 2.4, Pass 0.3": how often each move is made in the average fight, leaving out the very rare. */
export function describeUses(uses: Readonly<Record<string, number>>): string {
  return Object.entries(uses)
    .filter(([, count]) => count >= 0.05)
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${name} ${count.toFixed(1)}`)
    .join(', ');
}
