const MOST_KEPT = 2000;
const LONGEST_KEPT = 300;

/** `read` with its latest answers kept, for short texts that come up again and again. Nobody may change an answer. */
export function remembered<Answer>(read: (text: string) => Answer): (text: string) => Answer {
  const known = new Map<string, Answer>();
  return (text) => {
    const kept = known.get(text);
    if (kept !== undefined) return kept;
    const answer = read(text);
    if (known.size === MOST_KEPT) known.clear();
    if (text.length <= LONGEST_KEPT) known.set(text, answer);
    return answer;
  };
}
