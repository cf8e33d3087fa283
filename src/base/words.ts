/** "10,000". Intl would do it, but takes longer to start than most commands take to run. */
export function grouped(amount: number): string {
  return String(amount).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** "1 turn", "3 turns", "2 abilities". */
export function counted(amount: number, one: string, many: string = `${one.replace(/([^aeiou])y$/, '$1ie')}s`): string {
  return `${grouped(amount)} ${amount === 1 ? one : many}`;
}

/** "Ilsa, Odo and Brann". */
export function listed(items: readonly string[], last: string = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** The same, in no more than `most` items: "Ilsa, Odo and 4 more". */
export function listedBriefly(items: readonly string[], most: number): string {
  return listed(items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items);
}

/** Those parts of a phrase that apply, joined up. */
export function parts(all: readonly (string | false | null | undefined | 0)[], between: string = '; '): string {
  return all.filter(Boolean).join(between);
}

export function capitalised(words: string): string {
  return words.replace(/^\p{Ll}/u, (initial) => initial.toUpperCase());
}

/** A name in the middle of a sentence: "stunned", "in a trance", but "Brain Locked". */
export function midSentence(name: string): string {
  return /^\p{Lu}\P{Lu}*$/u.test(name) ? name.toLowerCase() : name;
}

/** "+3", "+0", "-1". */
export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** A chance as a percentage that never rounds the possible to 0% or the uncertain to 100%. */
export function percent(chance: number, digits: number = 1): string {
  const least = 10 ** -digits;
  const share = chance * 100;
  const noise = 1e-10;
  if (share > noise && share < least / 2) return `<${least.toFixed(digits)}%`;
  if (share < 100 - noise && share >= 100 - least / 2) return `>${(100 - least).toFixed(digits)}%`;
  return `${Math.max(0, share).toFixed(digits)}%`;
}

/** "2 hours 10 minutes". */
export function duration(seconds: number): string {
  const parts: [number, string][] = [
    [Math.floor(seconds / 3600), 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
    [seconds % 60, 'second'],
  ];
  const words = parts.filter(([amount]) => amount > 0).map(([amount, unit]) => counted(amount, unit));
  return words.join(' ') || 'no time';
}

/** A difference between chances, in percentage points: "+3.2". */
export function points(difference: number): string {
  const size = Math.abs(difference * 100).toFixed(1);
  return `${difference < 0 && Number(size) > 0 ? '-' : '+'}${size}`;
}

/** "50.5% to 51.1%". */
export function span([low, high]: readonly [number, number]): string {
  const digits = high - low < 0.002 ? 3 : 1;
  return `${percent(low, digits)} to ${percent(high, digits)}`;
}

/** Whether a name takes a plural verb, as "Foes" does and "the Abbess" does not. */
export function isPlural(name: string): boolean {
  return /[^s]s$/.test(name);
}

/** "Party wins", "Foes win". */
export function winning(side: string): string {
  return `${side} ${isPlural(side) ? 'win' : 'wins'}`;
}

/** "Ilsa's", "the Abbess's", but "Foes'". */
export function possessive(name: string): string {
  return `${name}'${isPlural(name) ? '' : 's'}`;
}
