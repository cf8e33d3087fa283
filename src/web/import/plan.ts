// What an import would do to the campaign. The preview shows the plan, and the button carries out that same plan.

import { limits } from '../../base/limits.ts';
import { findNamed } from '../../base/names.ts';
import { counted, listed, listedBriefly } from '../../base/words.ts';
import { parseDice } from '../../dice/notation.ts';
import { isCharacter, type PreparedEncounter } from '../../files/campaign/campaign.ts';
import { encounterSchema } from '../../files/campaign/schema.ts';
import type { Entry, Imported, Remark } from '../../files/import/imported.ts';
import { combatantsIn } from '../../files/import/importers.ts';
import { rulesOf } from '../../files/import/scenario.ts';
import { averageHitPoints } from '../../files/import/values/hit-points.ts';
import { carriedOver } from '../../files/import/within-rules.ts';
import { validate } from '../../files/validate.ts';
import type { Ability } from '../../rules/data/ability-table.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { partySide } from '../../rules/state/state.ts';
import { namesInUse } from '../foes/bring-on.ts';
import { numbered } from '../foes/copies.ts';
import { withItem } from '../foes/lists.ts';
import { arrivalOf } from '../map/placing.ts';
import { combatantOf, shelved } from '../sheet/sheets.ts';
import { change, changeRules, takeOrThrow } from '../store/actions.ts';
import { newId } from '../store/database.ts';
import type { Table } from '../store/table.ts';

/** A prepared encounter is given by its id. */
export type Destination = 'table' | 'encounter' | 'library' | `encounter ${string}`;

export function destinationsIn({ campaign }: Table): { to: Destination; label: string }[] {
  return [
    { to: 'table', label: 'On the table' },
    { to: 'library', label: 'In the library' },
    { to: 'encounter', label: 'In a new encounter' },
    ...campaign.encounters.map(({ id, name }) => ({
      to: `encounter ${id}` as const,
      label: `In the encounter ${name}`,
    })),
  ];
}

function encounterAt({ campaign }: Table, to: Destination): PreparedEncounter | undefined {
  return campaign.encounters.find(({ id }) => to === `encounter ${id}`);
}

export interface ImportPlan {
  readonly entries: readonly Entry[];
  /** Besides what the reader itself assumed and ignored. */
  readonly assumed: readonly Remark[];
  readonly ignored: readonly Remark[];
  readonly unapplied: readonly Remark[];
  /** The words on the button. */
  readonly label: string;
  /** One action, and so one undo. It gives what to tell the GM. */
  carryOut(encounterName: string): Promise<string>;
}

export function usualDestination({ entries, questions, scenario }: Imported): Destination {
  if (scenario) return 'encounter';
  return entries.length + questions.length > 20 ? 'library' : 'table';
}

export function planOf(table: Table, imported: Imported, to: Destination, hidden: boolean): ImportPlan {
  if (imported.abilities) return abilityPlan(table, imported.abilities);
  const { scenario } = imported;
  const theirs = scenario && rulesOf(scenario, table.rules).rules;
  const unapplied: Remark[] = [];
  const belongs = ({ combatants: [first] }: Entry): boolean =>
    to === 'table' || !isCharacter({ side: first!.side ?? partySide });
  const chosen = imported.entries.filter(belongs).map((entry) => ({
    ...entry,
    combatants: entry.combatants.map((sheet) => ({
      ...(theirs
        ? carriedOver(sheet, theirs, table.rules, { leave: (text) => unapplied.push({ place: entry.place, text }) })
        : sheet),
      ...(hidden && to === 'table' && { hidden }),
    })),
  }));
  const unused = (['rules', 'script', 'initiative', 'fight', 'clock'] as const).filter((part) => scenario?.[part]);
  const ignored = [
    ...imported.entries
      .filter((entry) => !belongs(entry))
      .map(({ place }) => ({
        place,
        text: `Those on the side ${partySide} are characters, and go only on the table.`,
      })),
    ...(unused.length > 0 ? [{ place: '', text: `The scenario's ${listed(unused)} cannot be brought in.` }] : []),
  ];
  const core =
    to === 'table'
      ? tablePlan(table, chosen)
      : to === 'library'
        ? libraryPlan(table, chosen)
        : encounterPlan(table, chosen, encounterAt(table, to));
  return { assumed: [], ignored, unapplied, ...core };
}

type Core = Pick<ImportPlan, 'entries' | 'label' | 'carryOut'>;

function tablePlan(table: Table, read: readonly Entry[]): Core {
  const entries = renumbered(read, namesInUse(table));
  const combatants = combatantsIn({ entries });
  const note = `Imported: ${summary(entries)}.`;
  return {
    entries,
    label: `Add ${counted(combatants.length, 'combatant')}`,
    carryOut(): Promise<string> {
      const { step, layout } = arrivalOf(table, combatants);
      return takeOrThrow(step, { note, layout }).then(() => note);
    },
  };
}

function encounterPlan({ rules }: Table, read: readonly Entry[], existing: PreparedEncounter | undefined): Core {
  const entries = renumbered(read, existing?.combatants.map(({ name }) => name) ?? []);
  const added = combatantsIn({ entries });
  return {
    entries,
    label: existing ? `Add ${counted(added.length, 'foe')} to the encounter` : 'Prepare the encounter',
    async carryOut(name) {
      const before = existing ?? { id: newId(), name, notes: '', combatants: [] };
      const combatants = [...before.combatants, ...added.map((sheet) => kept(rules, sheet))];
      const encounter = validate(encounterSchema, { ...before, combatants });
      const note = existing
        ? `Imported into ${encounter.name}: ${summary(entries)}.`
        : `The encounter ${encounter.name} is imported.`;
      await change(note, ({ encounters }) => ({ encounters: withItem(encounters, encounter) }));
      return note;
    },
  };
}

/** The library holds kinds, so a group is one foe, who has what its Hit Dice give on average. */
function libraryPlan({ rules }: Table, read: readonly Entry[]): Core {
  const entries = read.map((entry) => {
    const { name, combatants, hitDice } = entry;
    const usual = hitDice &&
      combatants.length > 1 &&
      combatants[0]!.maxHp === undefined && { hp: averageHitPoints(parseDice(hitDice)) };
    return { ...entry, combatants: [{ ...combatants[0]!, name, ...usual }] };
  });
  return {
    entries,
    label: `Add ${counted(entries.length, 'foe')} to the library`,
    async carryOut() {
      const added = entries.map(({ combatants, hitDice }) => {
        const { side: _, ...sheet } = kept(rules, combatants[0]!);
        return { id: newId(), sheet, ...(hitDice && { hitDice }) };
      });
      const note = `Imported into the library: ${summary(entries)}.`;
      await change(note, ({ foes }) => ({ foes: [...added, ...foes] }));
      return note;
    },
  };
}

function abilityPlan({ campaign }: Table, abilities: readonly Ability[]): ImportPlan {
  const assumed = campaign.state.combatants.flatMap(({ name, abilities: held }) => {
    const lacking = held.filter((ability) => !findNamed(abilities, ability));
    return lacking.length > 0 ? [{ place: '', text: `${name} keeps ${listed(lacking)}, which this table lacks.` }] : [];
  });
  const note = `The ability table is replaced by one of ${counted(abilities.length, 'row')}.`;
  return {
    entries: [],
    assumed,
    ignored: [],
    unapplied: [],
    label: 'Replace the ability table',
    carryOut: () => changeRules(note, (house) => ({ ...house, abilities })).then(() => note),
  };
}

function kept(rules: Ruleset, sheet: CombatantInput): CombatantInput {
  return shelved(rules, combatantOf(rules, sheet));
}

/** Whether some were read as characters and some as foes, so that no one side will do for all who are given none. */
export function isOfBothSides({ entries, questions }: Imported): boolean {
  const characters = entries.filter(({ combatants: [first] }) => isCharacter({ side: first!.side ?? partySide }));
  return characters.length > 0 && characters.length < entries.length + questions.length;
}

/** The entries with the names that they will have beside those already there. */
function renumbered(entries: readonly Entry[], inUse: readonly string[]): Entry[] {
  const plain = entries.flatMap(({ name, combatants }) => combatants.map((sheet) => ({ ...sheet, name })));
  const named = numbered(plain, inUse);
  let next = 0;
  return entries.map((entry) => ({ ...entry, combatants: entry.combatants.map(() => named[next++]!) }));
}

function summary(entries: readonly Entry[]): string {
  const names = entries.map(({ name, combatants }) => (combatants.length > 1 ? `${name} ×${combatants.length}` : name));
  return listedBriefly(names, 5);
}

/** Why the plan cannot be carried out, if it holds too many. */
export function crowding(table: Table, plan: ImportPlan, to: Destination): string | undefined {
  const already = (to === 'table' ? table.campaign.state : encounterAt(table, to))?.combatants.length ?? 0;
  if (to === 'library' || already + combatantsIn(plan).length <= limits.combatants) return undefined;
  return `A fight holds at most ${limits.combatants} combatants. The library can take all of these.`;
}
