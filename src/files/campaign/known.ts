// What the players know. It is written as things happen, so that no later change can rewrite it. `src/seats` keeps it.

/** What the players were told of one deed, or the start of a round. */
export interface Telling {
  /** It counts tellings, and nothing that went untold. */
  readonly number: number;
  readonly sentences: readonly string[];
  readonly heading: boolean;
}

/** Someone on the table whom the players have seen. */
export interface Acquaintance {
  /** The GM's id for them, and the GM's name when they were last in sight. */
  readonly id: string;
  readonly name: string;
  /** Their place among all whom the players have met, which makes the id that seats use. */
  readonly number: number;
  readonly calledBy: string;
  /** Those of their conditions that the players saw come on. */
  readonly conditions: readonly string[];
  /** Whether they have since gone out of sight. */
  readonly away: boolean;
}

export interface Known {
  readonly met: readonly Acquaintance[];
  /** How many have been met, and how many of those by the last time that there was any play. */
  readonly count: number;
  readonly settled: number;
  /** The names that have been seen in this fight, which no newcomer is given. */
  readonly namesUsed: readonly string[];
  /** The last round that was announced, or 0 outside a fight. */
  readonly round: number;
  /** Sentences told early to cover a hidden turn, which are not told again when they come about. */
  readonly ahead: readonly string[];
  /** The latest tellings, oldest first. */
  readonly log: readonly Telling[];
}
