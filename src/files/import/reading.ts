import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { remembered } from '../../base/remembered.ts';
import { grouped } from '../../base/words.ts';
import { SeededRoller } from '../../dice/roller.ts';
import type { Ability } from '../../rules/data/ability-table.ts';
import { defaultRules, type Ruleset } from '../../rules/data/ruleset.ts';
import type { ScenarioInput } from '../scenario/scenario.ts';
import { type Creature, combatantsOf } from './creature.ts';
import type { AcQuestion, Entry, ImportOptions, Remark } from './imported.ts';
import { Numbering } from './numbering.ts';
import { Remarks } from './remarks.ts';
import type { Source } from './source.ts';
import { bothReadings } from './values/armor-class.ts';

/** A reader of one format. To add one, write its file and list it in importers.ts. */
export interface Importer<Given = Source> {
  /** Completes "Read as …". */
  readonly format: string;
  recognises(source: Source): boolean;
  /** Hands each thing that it finds to `reading`. It throws an InputError only if the whole text is of no use. */
  read(source: Given, reading: Reading): void;
}

/** Most remarks are made of every creature, and one copy of each is enough. */
const shared = remembered((text) => text);

/** An import under way. It does for every format what they share: checks, defaults, hit points and head counts. */
export class Reading {
  readonly entries: Entry[] = [];
  readonly assumed: Remark[] = [];
  readonly ignored: Remark[] = [];
  readonly unapplied: Remark[] = [];
  readonly unread: Remark[] = [];
  readonly questions: AcQuestion[] = [];
  readonly options: ImportOptions;
  readonly rules: Ruleset;
  /** What it was taken for, if its importer's own word does not say all. */
  format?: string;
  abilities?: readonly Ability[];
  scenario?: ScenarioInput;
  private readonly numbering = new Numbering();
  private creatures = 0;
  private heads = 0;
  private copied = 0;

  constructor(options: ImportOptions) {
    this.options = options;
    this.rules = options.rules ?? defaultRules;
  }

  /** Called with the number of rows before any is read, so that too many are refused at once. */
  expect(combatants: number): void {
    if (combatants > limits.importCombatants)
      throw new InputError(`It is past the limit of ${grouped(limits.importCombatants)} combatants in one import.`);
  }

  ignore(place: string, text: string): void {
    this.ignored.push({ place, text: shared(text) });
  }

  /** For a text that has been read in two passes. */
  putInOrderOfLines(): void {
    const lineOf = ({ place }: { place: string }): number => Number(/\d+/.exec(place));
    for (const list of [this.entries, this.assumed, this.ignored, this.unapplied, this.unread, this.questions])
      list.sort((a, b) => lineOf(a) - lineOf(b));
  }

  /** Reads one line or row. If `read` throws an InputError, that one is reported and the answer is false. */
  attempt(place: string, read: (remarks: Remarks) => void): boolean {
    const remarks = new Remarks();
    try {
      read(remarks);
      for (const text of remarks.assumed) this.assumed.push({ place, text: shared(text) });
      for (const text of remarks.ignored) this.ignore(place, text);
      for (const text of remarks.unapplied) this.unapplied.push({ place, text: shared(text) });
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.unread.push({ place, text: error.message });
      return false;
    }
  }

  addCreature(place: string, read: (remarks: Remarks) => Creature): boolean {
    const { ac, answers, seed, side } = this.options;
    const id = this.creatures++;
    const isRead = this.attempt(place, (remarks) => {
      const creature = read(remarks);
      const acKind = answers?.[id] ?? ac;
      // Each creature has dice of its own, so that an answer about one never rerolls another.
      const roller = seed === undefined ? undefined : new SeededRoller(seed, id);
      const alike = combatantsOf(creature, { rules: this.rules, acKind, side, roller }, remarks);
      const { name } = alike[0]!;
      if (creature.ac?.bare && !acKind) {
        this.questions.push({ id, place, name, gives: bothReadings(creature.ac.value) });
        remarks.forget();
        return;
      }
      this.heads += alike.length;
      if (alike.length > 1) this.copied += alike.length * JSON.stringify(alike[0]).length;
      const named = alike.length > 1 ? alike.map((each) => ({ ...each, name: this.numbering.next(name) })) : alike;
      this.numbering.take(name);
      const rolled = creature.hp && 'text' in creature.hp ? creature.hp : undefined;
      const hitDice = (rolled ?? creature.hitDice)?.text;
      this.entries.push({ place, name, combatants: named, hitDice, ...(rolled && { isFromDice: true }) });
    });
    this.expect(this.heads);
    if (this.copied > limits.importCopies)
      throw new InputError(
        `${place}: With a copy for each head, its groups are past the limit of ${grouped(limits.importCopies)} characters.`,
      );
    return isRead;
  }
}
