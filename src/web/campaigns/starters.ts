import { seededDice } from '../../dice/roller.ts';
import type { CampaignWithLog, LogEntry } from '../../files/campaign/campaign.ts';
import { defaultRules } from '../../rules/data/ruleset.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { emptyState } from '../../rules/state/state.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { takeStep } from '../../rules/steps/take-step.ts';
import { templates } from '../actions/templates.ts';
import { bestiary } from '../foes/bestiary.ts';

const EIGHT_IN_THE_MORNING = 8 * 3600;

export function emptyCampaign(): CampaignWithLog {
  const state = { ...emptyState, clock: EIGHT_IN_THE_MORNING };
  return { campaign: { name: 'New campaign', rules: {}, state, foes: bestiary, encounters: [] }, log: [] };
}

function copyOf(kind: string, side: string, changes: Partial<CombatantInput>): CombatantInput {
  return { ...bestiary.find(({ sheet }) => sheet.name === kind)!.sheet, side, ...changes };
}

// biome-ignore format: a character on two lines
const party: readonly CombatantInput[] = [
  { name: 'Ilsa', race: 'Human', class: 'Magic-user', level: 7, hp: 34, str: 9, dex: 12, mind: 16, cha: 12, ac: 12, xp: 212, maxAbilities: 8, at: [0, 0], weapon: { name: 'Staff', bonus: 2, damage: '1d6' }, actions: templates('Sleep', 'Fireball'),
    abilities: ['Empathy', 'Telepathy', 'Levitation', 'Cell Adjustment', 'Danger Sense', 'Mind Mending'], notes: 'Left the Open Eye as a novice. The Abbot remembers her.' },
  { name: 'Brann', race: 'Dwarf', class: 'Fighter', level: 6, hp: 41, str: 17, mind: 9, cha: 11, ac: 16, xp: 160, checked: true, at: [8, 6], weapon: { name: 'Axe', bonus: 7, damage: '1d10+2' }, actions: templates('Healing potion') },
  { name: 'Odo', race: 'Halfling', class: 'Cleric', level: 5, hp: 26, str: 12, mind: 14, cha: 15, ac: 15, xp: 95, maxAbilities: 5, at: [-5, 7], weapon: { name: 'Mace', bonus: 4, damage: '1d6+1' }, actions: templates('Cure wounds', 'Bless'),
    abilities: ['Object Reading', 'Animal Rapport', 'Clairaudience'] },
  { name: 'Tove', race: 'Elf', class: 'Ranger', level: 4, hp: 19, dex: 16, mind: 12, cha: 13, ac: 14, xp: 70, checked: true, at: [4, -14], weapon: { name: 'Bow', bonus: 5, damage: '1d6+1', speed: 8 } },
];

const cult: readonly CombatantInput[] = [
  copyOf('Pale Abbot', 'Cult', { at: [35, 0] }),
  copyOf('Acolyte', 'Cult', { hp: 11, at: [30, -9] }),
  copyOf('Cultist', 'Cult', { name: 'Cultist 1', hp: 6, at: [15, 5] }),
  copyOf('Cultist', 'Cult', { name: 'Cultist 2', hp: 7, at: [20, -3] }),
  copyOf('Cultist', 'Cult', { name: 'Cultist 3', hp: 8, at: [14, 30] }),
];

const firstRound: readonly Step[] = [
  { do: 'add', combatants: party },
  { do: 'add', combatants: cult },
  { do: 'start', dice: [5, 2] },
  { do: 'defend', by: 'Ilsa', mode: 'Intellect Fortress' },
  { do: 'attack', by: 'Ilsa', mode: 'Ego Whip', target: 'Pale Abbot', dice: [14, 3, 5, 16] },
  { do: 'attack', by: 'Odo', mode: 'Mind Thrust', target: 'Acolyte', dice: [13, 5] },
  { do: 'attack', by: 'Pale Abbot', mode: 'Ego Whip', target: 'Ilsa', dice: [15, 4, 5, 17] },
  { do: 'attack', by: 'Acolyte', mode: 'Mind Thrust', target: 'Tove', dice: [16, 6] },
  { do: 'strike', by: 'Tove', target: 'Cultist 2', dice: [12, 2] },
  { do: 'strike', by: 'Brann', target: 'Cultist 1', dice: [3] },
  { do: 'strike', by: 'Cultist 1', target: 'Brann', dice: [18, 5] },
  { do: 'advance', by: 'Cultist 2', target: 'Tove' },
  { do: 'advance', by: 'Cultist 3', target: 'Brann' },
];

/** A party one round into a fight with a cult, with Ilsa to act. */
export function sampleCampaign(): CampaignWithLog {
  const { campaign } = emptyCampaign();
  const scene = new Scene(defaultRules, { ...emptyState, clock: 21 * 3600 });
  const roller = seededDice(1);
  const log = firstRound.map(
    (step): LogEntry => ({ clock: scene.clock, events: takeStep(scene, step, roller).events }),
  );
  const crypt = {
    id: 'crypt',
    name: 'The crypt stair',
    notes: 'They come up if the bell is rung, or wait below if it is not.',
    combatants: [
      copyOf('Choir of One', 'Cult', { at: [50, 15] }),
      copyOf('Barrow Hound', 'Cult', { name: 'Barrow Hound 1', hp: 15, at: [44, 20] }),
      copyOf('Barrow Hound', 'Cult', { name: 'Barrow Hound 2', hp: 11, at: [44, 11] }),
    ],
  };
  const ossuary = {
    id: 'ossuary',
    name: 'The flooded ossuary',
    notes: 'The warlock feeds the others, and keeps well behind them.',
    combatants: [
      copyOf('Bog Troll', 'Cult', { at: [44, -6] }),
      copyOf('Ghoul', 'Cult', { name: 'Ghoul 1', at: [42, -16] }),
      copyOf('Ghoul', 'Cult', { name: 'Ghoul 2', hp: 11, at: [49, -13] }),
      copyOf('Hedge Warlock', 'Cult', { at: [62, -8] }),
    ],
  };
  return { campaign: { ...campaign, name: 'The Open Eye', state: scene.save(), encounters: [crypt, ossuary] }, log };
}
