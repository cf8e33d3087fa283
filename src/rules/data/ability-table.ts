import type { ConditionTraits, Effect } from './action.ts';

/** The short way to write an ability's effect, and the field that each kind stands for. */
const effectFields = { heal: 'heal', soothe: 'psionicHeal', harm: 'damage' } as const;
export const effectKinds = ['heal', 'soothe', 'harm'] as const;

export const abilityTargets = ['self', 'other'] as const;

/** One row of the ability table. Its effect lands when its roll succeeds. */
export interface Ability extends Effect {
  readonly name: string;
  readonly dc: number;
  /** Such as "60 ft", "1 mile", "Touch" or "Self". Any other words set no limit. */
  readonly range?: string;
  readonly duration?: string;
  readonly upkeep?: { readonly hp: number; readonly minutes: number };
  /** Applied on success: `heal` restores HP, `soothe` removes psionic damage, `harm` takes HP. */
  readonly effect?: {
    readonly kind: (typeof effectKinds)[number];
    readonly dice: string;
    /** It works on its user alone. */
    readonly self?: boolean;
  };
  /** Whom its effect can land on. By default it is anyone, or with a save anyone but its user. */
  readonly on?: (typeof abilityTargets)[number];
  /** A condition that its user bears while it is maintained. If either ends, so does the other. */
  readonly meanwhile?: ConditionTraits;
  /** Tries between one sleep and the next, whether or not they work. */
  readonly perDay?: number;
  /** It works on each target once, until that target has slept. */
  readonly oncePerTarget?: boolean;
  /** It cannot touch the mindless. */
  readonly mindsOnly?: boolean;
  /** It cannot touch anyone of a higher level than its user. */
  readonly upToOwnLevel?: boolean;
  readonly description?: string;
}

/** The same ability, with the short way of writing an effect turned into the fields that every effect has. */
export function speltOut({ effect, ...ability }: Ability): Ability {
  return effect
    ? { [effectFields[effect.kind]]: effect.dice, ...(effect.self && { on: 'self' }), ...ability }
    : ability;
}

/** To be shown wherever the default table is. */
export const abilityTableNotice: string =
  "This ability table is Ironwill's own, not Randall Stukey's: his posts promise one and do not print it. Replace it with the one in your book if you have it.";

const maintained = 'While maintained';

export const abilityTable: readonly Ability[] = [
  {
    name: 'Empathy',
    dc: 10,
    range: '60 ft',
    duration: '10 minutes',
    description:
      'You feel the strongest emotion of each creature that you can see, such as hunger, dread or spite. You learn neither its cause nor any thought. The mindless feel like nothing at all.',
  },
  {
    name: 'Telepathy',
    dc: 12,
    range: '1 mile',
    duration: maintained,
    upkeep: { hp: 1, minutes: 10 },
    save: 'will',
    mindsOnly: true,
    description:
      'You talk mind to mind with one creature that you can see or know well, with no need of a shared language. It sends only what it chooses to, and a WILL save lets it shut you out.',
  },
  {
    name: 'Levitation',
    dc: 12,
    range: 'Self',
    duration: maintained,
    upkeep: { hp: 1, minutes: 10 },
    description:
      'You rise or sink up to 20 ft a round with whatever you can carry. To move sideways you must push off something or be towed. When it ends you drift down unhurt.',
  },
  {
    name: 'Clairvoyance',
    dc: 14,
    range: '120 ft',
    duration: maintained,
    upkeep: { hp: 1, minutes: 5 },
    meanwhile: { name: 'Blind' },
    description:
      'You see from a spot that you name by direction and distance, by the light that is there. Your own eyes are blind meanwhile. A sheet of lead or a yard of stone blocks it.',
  },
  {
    name: 'Telekinesis',
    dc: 15,
    range: '60 ft',
    duration: maintained,
    upkeep: { hp: 1, minutes: 1 },
    save: 'will',
    description:
      'You move one thing that you can see, of up to 10 lb a level, at a walk. It can lift a bar or turn a key, but is too slow to wound. Anyone holding the thing keeps it on a WILL save.',
  },
  {
    name: 'Object Reading',
    dc: 13,
    range: 'Touch',
    duration: '1 minute',
    description:
      "You glimpse the last owner of a thing and how they came to part with it. Beat the DC by 5 and you also see the object's most charged moment. Each object speaks to you once a level.",
  },
  {
    name: 'Cell Adjustment',
    dc: 15,
    range: 'Touch',
    duration: 'Instant',
    effect: { kind: 'heal', dice: '1d6+1' },
    oncePerTarget: true,
    description:
      "You knit flesh, your own or another's, and restore 1d6+1 HP. It does nothing for psionic damage and wakes nobody from a coma. A body accepts it once a day.",
  },
  {
    name: 'Clairaudience',
    dc: 12,
    range: '120 ft',
    duration: maintained,
    upkeep: { hp: 1, minutes: 10 },
    meanwhile: { name: 'Deaf' },
    description:
      'You hear as if you stood at a spot that you name by direction and distance. You are deaf to your own surroundings meanwhile, and it translates nothing.',
  },
  {
    name: 'Danger Sense',
    dc: 14,
    range: '30 ft',
    duration: maintained,
    upkeep: { hp: 1, minutes: 60 },
    description:
      'Your skin prickles a breath before a trap springs or an ambush closes, so you cannot be surprised. You know the direction of the threat but not its nature.',
  },
  {
    name: 'Hypnosis',
    dc: 15,
    range: '10 ft',
    duration: '1 hour',
    save: 'will',
    inflicts: { name: 'Hypnotised', minutes: 60 },
    mindsOnly: true,
    upToOwnLevel: true,
    description:
      'One calm listener of your level or lower makes a WILL save or takes a suggestion of one sentence as its own idea. Anything plainly ruinous to it breaks the hold. On a made save it knows what you tried.',
  },
  {
    name: 'Thought Reading',
    dc: 16,
    range: '60 ft',
    duration: maintained,
    upkeep: { hp: 1, minutes: 1 },
    save: 'will',
    mindsOnly: true,
    description:
      'You overhear the passing thoughts of one mind, even through a door. Digging for a secret allows it a WILL save, and on a success it feels you there. A creature with no language gives only pictures.',
  },
  {
    name: 'Body Equilibrium',
    dc: 11,
    range: 'Self',
    duration: maintained,
    upkeep: { hp: 1, minutes: 10 },
    description:
      'You weigh as little as a leaf when you wish, and can walk on water, mud or a rotten floor. Falls do you no harm, but a strong wind carries you off.',
  },
  {
    name: 'Animal Rapport',
    dc: 11,
    range: '60 ft',
    duration: '10 minutes',
    inflicts: { name: 'Befriended', minutes: 10, endsWith: 'wound' },
    on: 'other',
    description:
      'You trade simple feelings and images with one natural beast. It will not attack unless hurt or starving, and may do one small favour for food.',
  },
  {
    name: 'Mind Mending',
    dc: 17,
    range: 'Touch',
    duration: 'Instant',
    effect: { kind: 'soothe', dice: '1d6' },
    oncePerTarget: true,
    description:
      "You quiet a battered mind, your own or another's, and remove 1d6 psionic damage. Someone in a coma must still make the hourly save to wake. A mind accepts it once a day.",
  },
  {
    name: 'Pyrokinesis',
    dc: 16,
    range: '30 ft',
    duration: 'Instant',
    effect: { kind: 'harm', dice: '1d6' },
    description:
      'You stare heat into one creature or thing, for 1d6 HP of damage. Paper, oil and dry cloth catch fire. Armor and defense modes are no help, and the mindless burn like anyone else.',
  },
  {
    name: 'Cloud Minds',
    dc: 17,
    range: '60 ft',
    duration: maintained,
    upkeep: { hp: 1, minutes: 1 },
    save: 'will',
    meanwhile: { name: 'Unnoticed', endsWith: 'attack' },
    mindsOnly: true,
    description:
      'Onlookers fail to notice you, up to one for each of your levels. Anyone who is searching for you gets a WILL save. It ends if you attack, and never fools the mindless.',
  },
  {
    name: 'Suspended Animation',
    dc: 12,
    range: 'Self',
    duration: 'Up to a week a level',
    inflicts: { name: 'In a trance', losesTurns: true, stopsHealing: true },
    on: 'self',
    description:
      'You sink into a trance that passes for death, and need no air, food or water. Poison and disease wait for you to rise. You choose the hour of waking beforehand, and heal nothing meanwhile.',
  },
  {
    name: 'Precognition',
    dc: 18,
    range: 'Self',
    duration: 'Instant',
    perDay: 1,
    description:
      'Name one thing that you mean to do within the hour, and the GM gives you a true but brief image of how it is likely to go. Win or lose the roll, the future is closed to you until you have slept.',
  },
  {
    name: 'Dimension Door',
    dc: 19,
    range: '360 ft',
    duration: 'Instant',
    description:
      'You step, with what you carry, to a place that you can see or name by direction and distance. If something solid is there you stay put and the action is lost.',
  },
  {
    name: 'Astral Projection',
    dc: 21,
    range: 'Self',
    duration: maintained,
    upkeep: { hp: 2, minutes: 60 },
    meanwhile: { name: 'Out of body', endsWith: 'wound' },
    description:
      'Your mind leaves your helpless body and flies unseen through walls, as fast as a hawk. It can touch nothing, but can make and suffer psionic attacks. Any wound to the body calls it home.',
  },
];
