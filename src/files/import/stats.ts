// The stats that a roster or a stat line can hold, and what people call them. The first name is the one we write.

import type { CombatantInput } from '../../rules/state/sheet.ts';

/** How a stat's text becomes its field. `data` is written as in a scenario, on one line. */
export type CellKind = 'text' | 'number' | 'switch' | 'names' | 'data';

type PlainField = Exclude<keyof CombatantInput, 'name' | 'hp' | 'ac' | 'weapon' | 'actions' | 'conditions' | 'modes'>;

/** Stats that are one field each. A new field of a combatant does not compile until it is here. */
export const plainStats: Record<PlainField, readonly [kind: CellKind, ...headings: string[]]> = {
  side: ['text', 'Side', 'Team', 'Faction', 'Group', 'Party', 'Allegiance'],
  level: ['number', 'Level', 'Lvl', 'Lv', 'Lev', 'Character level'],
  maxHp: ['number', 'Max HP', 'HP max', 'Maximum HP', 'Max hit points', 'Maximum hit points', 'Total HP'],
  unhealable: ['number', 'HP spent on actions'],
  str: ['number', 'STR', 'Strength', 'STR score'],
  strBonus: ['number', 'STR bonus', 'Str mod', 'Str modifier'],
  dex: ['number', 'DEX', 'Dexterity', 'DEX score'],
  dexBonus: ['number', 'DEX bonus', 'Dex mod', 'Dex modifier'],
  fortitudeModifier: ['number', 'FORT modifier'],
  reflexModifier: ['number', 'REF modifier'],
  move: ['number', 'Move (human 120)'],
  usedToday: ['names', 'Used today'],
  receivedToday: ['names', 'Received today'],
  mind: ['number', 'MIND', 'MND', 'Mind score'],
  mindBonus: ['number', 'MIND bonus', 'Mind mod', 'Mind modifier'],
  cha: ['number', 'CHA', 'Charisma', 'CHR', 'Cha score'],
  chaBonus: ['number', 'CHA bonus', 'Cha mod', 'Cha modifier', 'Charisma bonus'],
  abilities: ['names', 'Abilities', 'Psionic abilities', 'Psionics', 'Psionic powers', 'Powers', 'No of abilities'],
  otherAbilities: ['names', 'Other abilities'],
  maxAbilities: ['number', 'Max abilities', 'Most abilities', 'Maximum abilities'],
  checked: ['switch', 'Check made', 'Checked'],
  experienceBase: ['number', 'Experience Base', 'XP base'],
  xp: ['number', 'XP earned', 'XP', 'Experience', 'Exp', 'Experience points'],
  willModifier: ['number', 'WILL modifier', 'Will mod'],
  fearModifier: ['number', 'Fear modifier', 'Fear mod'],
  mindless: ['switch', 'Mindless'],
  psionicDamage: ['number', 'Psionic damage', 'Psi damage', 'Psi dmg'],
  coma: ['switch', 'In a coma', 'Coma'],
  stunned: ['number', 'Turns stunned', 'Stunned'],
  afraid: ['number', 'Turns afraid', 'Afraid'],
  defense: ['text', 'Defense mode', 'Defence mode'],
  maintaining: ['data', 'Maintaining'],
  at: ['data', 'Position'],
  tactic: ['data', 'Tactic'],
  absent: ['switch', 'Absent'],
  hidden: ['switch', 'Hidden'],
  class: ['text', 'Class', 'Character class'],
  race: ['text', 'Race', 'Ancestry', 'Species'],
  notes: ['text', 'Notes', 'Note', 'Comments', 'Comment', 'Remarks', 'Description'],
};

export const plainFields = Object.keys(plainStats) as readonly PlainField[];

/** Stats with a notation of their own. */
const notatedStats = {
  name: [
    'Name',
    'Character',
    'Character name',
    'Creature',
    'Monster',
    'Monster name',
    'Combatant',
    'NPC',
    'PC',
    'Foe',
    'Enemy',
  ],
  count: ['Count', 'Qty', 'Quantity', 'Head count', 'How many', 'No', 'Number', 'Num'],
  hp: ['HP', 'Hit points', 'Current HP', 'HP now', 'Hit pts', 'HPs', 'Hits', 'Health'],
  hd: ['HD', 'Hit Dice', 'Hit die', 'HD/Level', 'Level/HD'],
  ac: ['AC', 'Armor class', 'Armour class'],
  ascendingAc: ['AC (ascending)', 'AAC', 'Ascending AC', 'Ascending armor class', 'Ascending armour class'],
  descendingAc: ['AC (descending)', 'DAC', 'Descending AC', 'Descending armor class', 'Descending armour class'],
  int: ['INT', 'Intelligence'],
  weapon: ['Weapon', 'Weapon name', 'Weapons'],
  attack: ['Attack', 'Attacks', 'Atk', 'Att', '#AT', 'No of attacks', 'Number of attacks', 'No attacks', 'Atks'],
  fullAttack: ['Full attack'],
  attackBonus: ['Attack bonus', 'To hit', 'AB', 'Atk bonus', 'Hit bonus', 'Weapon bonus'],
  baseAttack: ['Base attack', 'BAB', 'Base attack bonus'],
  thac0: ['THAC0', 'THACO'],
  damage: ['Damage', 'Dmg', 'Dam', 'Weapon damage', 'Damage/attack'],
  weaponSpeed: ['Strike Speed', 'Weapon speed'],
  actions: ['Actions'],
  movement: ['Move', 'MV', 'Movement', 'Movement rate'],
  speed: ['Speed'],
  manifested: ['Abilities manifested'],
  modes: ['Modes', 'Psionic modes', 'Attack modes', 'Attack/defense modes'],
  conditions: ['Conditions', 'Condition'],
  special: ['Special', 'Special abilities', 'Special attacks', 'Specials', 'Traits'],
} as const;

export type Stat = PlainField | keyof typeof notatedStats;

/** The text of each stat that a line or row has. */
export type Stats = Partial<Record<Stat, string>>;

export const headings = {
  ...notatedStats,
  ...Object.fromEntries(plainFields.map((field) => [field, plainStats[field].slice(1)])),
} as unknown as Readonly<Record<Stat, readonly [string, ...string[]]>>;
