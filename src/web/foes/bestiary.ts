import type { Foe } from '../../files/campaign/campaign.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { templates } from '../actions/templates.ts';

function foe(name: string, hitDice: string, sheet: Omit<CombatantInput, 'name'>): Foe {
  return { id: name, hitDice, sheet: { name, ...sheet } };
}

/** The foes that every new campaign starts with. They are our own invention. */
// biome-ignore format: a stat block and its notes on two lines
export const bestiary: readonly Foe[] = [
  foe('Cultist', '1d8', { level: 1, hp: 5, ac: 11, mind: 9, weapon: { name: 'Sickle', bonus: 1, damage: '1d6' },
    notes: 'Has been promised an opened mind, and will run once the one who promised it falls.' }),
  foe('Toll Bandit', '2d8', { level: 2, hp: 9, ac: 13, weapon: { name: 'Crossbow', bonus: 2, damage: '1d6', speed: 8 },
    notes: 'Shoots first at whoever stands still and stares.' }),
  foe('Barrow Hound', '3d8', { level: 3, hp: 13, ac: 13, mind: 4, weapon: { name: 'Bite', bonus: 4, damage: '1d8', speed: 6 },
    notes: 'Hunts in threes, and smells a mind at work from a mile off.' }),
  foe('Oathbound Guard', '4d8', { level: 4, hp: 18, ac: 16, cha: 14, willModifier: 2, weapon: { name: 'Halberd', bonus: 5, damage: '1d10' },
    notes: 'Drilled to recite the watch roll whenever a thought arrives that is not their own.' }),
  foe('Kiln Warden', '6d8', { level: 6, hp: 27, ac: 17, mindless: true, weapon: { name: 'Fist', bonus: 6, damage: '2d6', speed: 2 },
    notes: 'Fired clay around a bed of coals. There is nobody inside to attack.' }),
  foe('Ghoul', '2d8', { level: 2, hp: 9, ac: 13, mind: 6, weapon: { name: 'Chill claw', bonus: 3, damage: '1d4', save: 'fortitude', inflicts: { name: 'Paralysed', rounds: '2d4', losesTurns: true } },
    notes: 'Drags off whoever has stopped moving, and comes back for the rest.' }),
  foe('Bog Troll', '6d8+3', { level: 6, hp: 30, ac: 15, str: 18, mind: 7, conditions: [{ name: 'Regenerating', eachRound: 3 }], weapon: { name: 'Claw', bonus: 6, damage: '1d4', times: 2, and: [{ name: 'Bite', damage: '1d8' }] },
    notes: 'Its flesh knits as you watch. Its mind does not.' }),
  foe('Cinder Drake', '7d8', { level: 7, hp: 32, ac: 17, str: 17, dex: 13, move: 180, weapon: { name: 'Bite', bonus: 7, damage: '2d6' },
    actions: [{ name: 'Breath', damage: '4d6', cone: true, range: 40, save: 'reflex', perDay: 2 }],
    notes: 'Sleeps in old kilns, and waits for a party to bunch in the doorway.' }),
  foe('Hedge Warlock', '5d6', { level: 5, hp: 20, ac: 11, mind: 15, weapon: { name: 'Dagger', bonus: 2, damage: '1d4' }, actions: templates('Magic bolt', 'Sleep', 'Hold'),
    notes: 'Pays for each spell in blood, and has counted how many he can afford.' }),
  foe('Brain Leech', '3d8', { level: 3, hp: 13, ac: 12, mind: 16, move: 30, modes: ['Ego Whip', 'Mind Blank'], weapon: { name: 'Rasp', bonus: 2, damage: '1d3', psionicDamage: '1d4' },
    notes: 'Has no abilities and no thoughts of its own, only a whip that it took from someone else.' }),
  foe('Acolyte', '2d8', { level: 2, hp: 9, ac: 11, mind: 13, abilities: ['Empathy'], weapon: { name: 'Knife', bonus: 1, damage: '1d4' },
    notes: 'Newly woken and proud of it. Thrusts until the nosebleed starts.' }),
  foe('Murmur Moth', '1d8+2', { level: 1, hp: 6, ac: 14, mind: 14, abilities: ['Empathy', 'Cloud Minds'],
    notes: 'As wide as a shield. It settles on sleepers and drinks their dreams.' }),
  foe('Fen Whisperer', '4d8', { level: 4, hp: 18, ac: 12, mind: 15, abilities: ['Telepathy', 'Hypnosis', 'Body Equilibrium'], weapon: { name: 'Claw', bonus: 3, damage: '1d3', times: 2 },
    notes: 'Calls travellers off the causeway in the voices of their dead, and lashes those who stop.' }),
  foe('Glass Hermit', '5d8', { level: 5, hp: 22, ac: 15, mind: 16, abilities: ['Clairvoyance', 'Object Reading', 'Danger Sense', 'Suspended Animation'], weapon: { name: 'Pincer', bonus: 4, damage: '1d8' },
    notes: 'A cart-sized crab that lives in a scrying globe. It trades secrets for larger globes.' }),
  foe('Choir of One', '6d8', { level: 6, hp: 27, ac: 12, mind: 16, cha: 6, abilities: ['Telepathy', 'Empathy', 'Clairaudience', 'Levitation', 'Thought Reading'],
    notes: 'Nine monks who prayed themselves into one body. It opens with a Blast, whoever is in the way.' }),
  foe('Pale Abbot', '8d8', { level: 8, hp: 36, ac: 13, mind: 17, cha: 15, abilities: ['Telepathy', 'Empathy', 'Hypnosis', 'Levitation', 'Thought Reading', 'Cell Adjustment', 'Precognition'], weapon: { name: 'Crozier', bonus: 5, damage: '1d6' },
    notes: 'Keeps the faithful inside an Intellect Fortress, and sends fighters fleeing.' }),
  foe('The Drowned Regent', '12d8', { level: 12, hp: 54, ac: 16, mind: 19, cha: 18, abilities: ['Telepathy', 'Clairvoyance', 'Telekinesis', 'Hypnosis', 'Thought Reading', 'Mind Mending', 'Suspended Animation', 'Dimension Door', 'Astral Projection'], weapon: { name: 'Sceptre', bonus: 9, damage: '2d6' },
    notes: 'Still governs a city that sank, and knows all ten modes. Would sooner have subjects than corpses.' }),
];
