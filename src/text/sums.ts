import type { Roll, Sum } from '../rules/state/events.ts';

/** "14 + 3 MIND + 5 abilities". */
export function describeTerms({ terms }: Sum): string {
  return terms
    .map(({ value, label }, index) => {
      const amount = index === 0 ? String(value) : `${value < 0 ? '-' : '+'} ${Math.abs(value)}`;
      return label ? `${amount} ${label}` : amount;
    })
    .join(' ');
}

/** "14 + 3 MIND = 17", or just "14". */
export function describeSum(sum: Sum): string {
  return sum.terms.length > 1 ? `${describeTerms(sum)} = ${sum.total}` : String(sum.total);
}

/** "17 (10 + 3 MIND + 4 Mental Barrier)", or just "10". */
export function describeTotal(sum: Sum): string {
  return sum.terms.length > 1 ? `${sum.total} (${describeTerms(sum)})` : String(sum.total);
}

/** "2d6 (3, 5) = 8", or "1d8 = 6" where the face is the total. */
export function describeRoll({ dice, faces, total }: Roll): string {
  if (dice === String(total)) return dice;
  const shown = faces.length > 1 || (faces.length === 1 && faces[0] !== total);
  return `${dice}${shown ? ` (${faces.join(', ')})` : ''} = ${total}`;
}
