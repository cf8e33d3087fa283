/** What the playtest asks, in the order of its report, and how long each takes beside the others. */
export const questions = {
  rarity: { text: 'How rare are psionics?', effort: 0.1 },
  modes: { text: 'Does every mode count?', effort: 3 },
  price: { text: 'Is the XP price fair?', effort: 4 },
  casters: { text: 'What do psionics do to a caster?', effort: 2 },
  wear: { text: 'How long does a psionic fight hurt?', effort: 1 },
  monsters: { text: 'What is a psionic monster worth?', effort: 3 },
} as const;

export type Topic = keyof typeof questions;

export const topics: readonly Topic[] = Object.keys(questions) as Topic[];

/** How much of the whole is done, given the share of each question that is. */
export function progressOf(asked: readonly Topic[], shareOf: (index: number) => number): number {
  const sum = (of: (index: number) => number): number =>
    asked.reduce((total, id, index) => total + questions[id].effort * of(index), 0);
  return sum(shareOf) / sum(() => 1);
}
