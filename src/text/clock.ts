/** "Day 2, 08:30". A campaign's clock starts at the beginning of day 1. */
export function gameTime(clock: number): string {
  const two = (amount: number): string => String(Math.floor(amount)).padStart(2, '0');
  return `Day ${Math.floor(clock / 86_400) + 1}, ${two((clock / 3600) % 24)}:${two((clock / 60) % 60)}`;
}
