// biome-ignore lint/suspicious/noExplicitAny: an older format has no types of its own, and the result is validated
export type Json = any;

/** What changed from one format to the next. Each function gives a new value, and leaves its argument as it was. */
export interface Migration {
  readonly state?: (state: Json) => Json;
  readonly rules?: (house: Json) => Json;
  /** A library foe's sheet, or that of one of an encounter's combatants. */
  readonly sheet?: (sheet: Json) => Json;
  /** One event of the log, which may become a list of events. */
  readonly event?: (event: Json) => Json;
}
