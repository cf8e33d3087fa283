// What a campaign has to export, and the forms that each can take.

import { type Foe, foeSide, isCharacter } from '../../files/campaign/campaign.ts';
import { exportedSheet } from '../../files/export/cells.ts';
import { encounterScenario } from '../../files/export/encounter.ts';
import { writeLog } from '../../files/export/log.ts';
import { writeStatLine } from '../../files/export/stat-line.ts';
import { writeAbilityTable, writeRoster } from '../../files/export/tables.ts';
import { scenarioOf, writeScenario } from '../../files/scenario/writer.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { combatantOf } from '../sheet/sheets.ts';
import { type Table, withWholeLog } from '../store/table.ts';

export interface Format {
  readonly label: string;
  readonly extension: string;
  readonly type: string;
  write(): string | Promise<string>;
}

export interface Subject {
  readonly id: string;
  readonly label: string;
  /** The usual one is first. */
  readonly formats: readonly Format[];
}

const csv = (label: string, write: Format['write']): Format => ({ label, extension: 'csv', type: 'text/csv', write });
const scenario = (write: () => string): Format => ({
  label: 'A scenario for the command line',
  extension: 'yaml',
  type: 'application/yaml',
  write,
});

type Kinds = () => readonly Omit<Foe, 'id'>[];

const roster = (kinds: Kinds): Format =>
  csv('A roster for a spreadsheet', () => {
    const all = kinds();
    return writeRoster(
      all.map(({ sheet }) => sheet),
      all.map(({ hitDice }) => hitDice),
    );
  });
const statLines = (kinds: Kinds): Format => ({
  label: 'Stat lines',
  extension: 'txt',
  type: 'text/plain',
  write: () =>
    kinds()
      .map(({ sheet, hitDice }) => `${writeStatLine(sheet, hitDice)}\n`)
      .join(''),
});

/** A single foe of the library is listed only if it is the one asked for. */
export function subjectsOf(table: Table, asked: string): Subject[] {
  const { rules, campaign } = table;
  const { state, foes, encounters } = campaign;
  const present =
    (all: readonly Combatant[]): Kinds =>
    () =>
      all.map((each) => ({ sheet: exportedSheet(rules, each) }));
  const kept =
    (all: readonly Omit<Foe, 'id'>[]): Kinds =>
    () =>
      all.map((foe) => ({ ...foe, sheet: exportedSheet(rules, combatantOf(rules, { side: foeSide, ...foe.sheet })) }));
  const [party, everyone] = [present(state.combatants.filter(isCharacter)), present(state.combatants)];

  return [
    ...foes
      .filter(({ id }) => id === asked)
      .map((foe) => ({ id: foe.id, label: foe.sheet.name, formats: [statLines(kept([foe])), roster(kept([foe]))] })),
    { id: 'characters', label: 'The characters', formats: [roster(party), statLines(party)] },
    { id: 'library', label: 'The library of foes', formats: [statLines(kept(foes)), roster(kept(foes))] },
    {
      id: 'table',
      label: state.fight ? 'The fight as it stands' : 'Everyone on the table',
      formats: [
        scenario(() => writeScenario({ title: campaign.name, ...scenarioOf(rules, state) })),
        roster(everyone),
        statLines(everyone),
      ],
    },
    {
      id: 'log',
      label: 'The log',
      formats: [
        {
          label: 'Markdown',
          extension: 'md',
          type: 'text/markdown',
          write: async () => writeLog(campaign.name, (await withWholeLog(table)).log),
        },
      ],
    },
    {
      id: 'abilities',
      label: 'The ability table',
      formats: [csv('A table for a spreadsheet', () => writeAbilityTable(rules.abilities))],
    },
    ...encounters.map((encounter) => {
      const kinds = kept(encounter.combatants.map((sheet) => ({ sheet })));
      const write = (): string => writeScenario(encounterScenario(rules, state, encounter));
      return { id: encounter.id, label: encounter.name, formats: [scenario(write), statLines(kinds), roster(kinds)] };
    }),
  ];
}
