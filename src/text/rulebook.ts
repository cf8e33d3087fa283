import { signed } from '../base/words.ts';
import { stunTurns } from '../rules/data/conditions.ts';
import { defaultRules, type Ruleset } from '../rules/data/ruleset.ts';
import type { Source } from '../rules/data/settings.ts';
import { STOPS_SHORT } from '../rules/mechanics/geometry.ts';

interface Rule {
  readonly title: string;
  /** Each sentence with where it comes from. */
  readonly parts: readonly { readonly source: Source | 'house rule'; readonly text: string }[];
}

export interface Chapter {
  readonly title: string;
  readonly rules: readonly Rule[];
}

type Part = Rule['parts'][number];
const posts = (text: string): Part => ({ source: 'posts', text });
const base = (text: string): Part => ({ source: 'base game', text });
const microlite20 = (text: string): Part => ({ source: 'Microlite20', text });
const ours = (text: string): Part => ({ source: 'our ruling', text });
const rule = (title: string, ...parts: Part[]): Rule => ({ title, parts });

/** The rules in force, in prose, with the numbers that the ruleset has now. The CLI, the app and the docs all print this. */
export function rulebook(rules: Ruleset): Chapter[] {
  const asWritten = new Set(
    chapters(defaultRules).flatMap(({ rules }) => rules.flatMap(({ parts }) => parts.map(({ text }) => text))),
  );
  // A sentence that a house rule has changed is no longer what its source says.
  const credited = (part: Part): Part => (asWritten.has(part.text) ? part : { ...part, source: 'house rule' });
  return chapters(rules).map((chapter) => ({
    ...chapter,
    rules: chapter.rules.map(({ title, parts }) => ({ title, parts: parts.map(credited) })),
  }));
}

function chapters(rules: Ruleset): Chapter[] {
  return [
    { title: 'Characters', rules: characters(rules) },
    { title: 'Attacks', rules: attacks(rules) },
    { title: 'Defenses', rules: defenses(rules) },
    { title: 'Turns', rules: turns(rules) },
    { title: 'Coma and recovery', rules: recovery(rules) },
    { title: 'Actions', rules: actions() },
    { title: 'Conditions', rules: conditions(rules) },
    { title: 'Range and movement', rules: movement(rules) },
  ];
}

function characters(rules: Ruleset): Rule[] {
  const divisor = rules.statBonus === 'microlite74' ? 4 : 2;
  return [
    rule(
      'Stat bonus',
      base(
        `Take 10 from the score, divide by ${divisor}, and round ${rules.statBonus === 'microlite20' ? 'down' : 'toward zero'}.`,
      ),
      ours('You may type a bonus and leave out the score.'),
    ),
    rule(
      'Saves',
      base(
        `Roll d20 + bonus and reach ${rules.saveDC} less half your level, rounded up. A 1 always fails and a 20 always saves. FORT adds STR, REF adds DEX, WILL adds MIND, and Presence, which is the save against fear, adds CHA. Class or situation may add more.`,
      ),
      ours("A monster's Hit Dice are its level, never less than 1."),
    ),
    rule(
      'The psionic check',
      posts(
        `Psionics are not magic, and are open to every class and any very clever creature. A new character qualifies on d20 + MIND bonus of ${rules.psionicDC} or more.`,
      ),
      ours('A 20 on the die is just a 20.'),
    ),
    rule(
      'Opting in',
      posts(
        `A player who qualifies may say no. One who says yes then rolls ${rules.maxAbilitiesDice.text}, which caps their abilities for life and goes onto the Experience Base.`,
      ),
      ours('Nobody checks twice.'),
    ),
    rule(
      'Levels',
      base('A new level costs its own number times the Experience Base, and XP start again from 0.'),
      ours(
        `You supply class, race and hit points. The Experience Base starts at ${rules.experienceBase} unless you give another.`,
      ),
    ),
    rule(
      'Manifesting',
      posts(
        `When created and on each level, roll d20 + MIND bonus against ${rules.manifestDC} less your cap. Success brings one new ability, picked by a roll on the table.`,
      ),
      ours(
        'A tie succeeds. The rolls stop at the cap, or when you hold the whole table. The die has as many faces as the table has rows.',
      ),
    ),
    rule(
      'Using an ability',
      posts("Spend your action and roll d20 + MIND bonus + half your level against the ability's DC."),
      ours(
        'Round the half up. A tie succeeds, and a failure is free. One that allows a save, and is given no target, is used on something off the table.',
      ),
    ),
    rule(
      'Upkeep',
      posts('Keeping some abilities going drains HP.'),
      ours(
        'Pay when it works and whenever its interval is up; using it afresh resets the interval. It stops if you drop it, sleep or go out, and before any later payment that would put you out. Each full round counts toward the interval.',
      ),
    ),
    rule(
      'The ability table',
      posts('There are to be some 20 abilities, which the posts never list.'),
      ours(rules.house.abilities ? 'Your own table is in force.' : 'We supply 20 of our own, which you can replace.'),
    ),
  ];
}

function attacks(rules: Ruleset): Rule[] {
  const lost = stunTurns(rules);
  return [
    rule(
      'The attack roll',
      posts(
        `With an attack mode, roll d20 + MIND bonus + your number of abilities. You must beat, not tie, the Psionic AC of ${rules.basePsionicAC} + MIND bonus + defense bonus.`,
      ),
      ours(
        'There are no automatic hits or misses. Any mind but your own is a target; the mindless are not. A mode with no stated range reaches any distance.',
      ),
    ),
    rule(
      'Costs',
      ours(
        'Pay before you roll, and keep at least 1 HP. You may pay your way into a coma, which starts once the attack is over.',
      ),
    ),
    rule(
      'The cone',
      posts("A Blast is one roll, set against each target's Psionic AC."),
      ours(
        `The cone spreads ${rules.coneAngle}° about your aim, edges and all. It catches friends, but not you or anyone who is out. Settle every hit first, then roll damage once for all. It is psionic damage, and a fraction rounds down to no less than 1.`,
      ),
    ),
    rule('When to save', ours('Only a target who was hit, and is still standing after the damage, rolls a save.')),
    rule(
      'Stun and fear',
      ours(
        `The victim keeps their defense but can do nothing except pass, and the afraid run where the GM puts them. With rounds of ${rules.roundSeconds} seconds a stun costs ${lost === 1 ? 'one turn' : `${lost} turns`}. Each pass counts down both, and a second dose replaces the first only if longer. Out of a fight they wear off with time.`,
      ),
    ),
    rule('Weapons', ours('A weapon is an action that always rolls to hit, at +0 if it is given no bonus.')),
  ];
}

function defenses(rules: Ruleset): Rule[] {
  return [
    rule(
      'Holding a mode',
      posts('You hold a single defense mode.'),
      ours(
        'Unless you pick another it is your best free one. Switching is free of your action, on your turn or whenever there is no fight.',
      ),
    ),
    rule(
      'Paying for a mode',
      ours(
        `${rules.defenseCost === 'once' ? 'Pay when you raise it, and keep it until you switch or the fight is over.' : 'A paid mode drops to your best free one as your first turn of each round begins, and you may pay for it again.'} The limits on costs apply, and going out ends it.`,
      ),
    ),
    rule(
      'Auras',
      posts('An aura shields all within its radius.'),
      ours('Enemies too. Only the highest bonus applies.'),
    ),
    rule(
      'Distance',
      ours(
        `There is no grid: measure between centres to the nearest foot. Anyone off the map is ${rules.unplacedDistance} ft from everyone, and is caught by a Blast only when it is aimed at them, and then alone. A cone catches anyone who shares its user's spot. The GM has the last word on who is caught, and how far off.`,
      ),
    ),
  ];
}

function turns(rules: Ruleset): Rule[] {
  return [
    rule(
      'Strike Speed',
      posts(`Attack modes act at Strike Speed ${rules.psionicSpeed}.`),
      ours(
        `Abilities do too. Higher speeds go first. A weapon or other action comes at ${rules.weaponSpeed} unless it has a speed of its own, and so does anyone with no action.`,
      ),
    ),
    rule(
      'Ties',
      ours(
        `Each side rolls a d6 ${rules.initiativeRoll === 'once' ? 'for the whole fight' : 'every round'}, again if tied, and the higher goes first at equal speed. Within a side, follow the list. A side that arrives later rolls against the dice already thrown.`,
      ),
    ),
    rule(
      'One action a round',
      ours(
        'Passing uses it up. You have a place at each speed that any action of yours has, and may let one go by to take the next. Those who are out miss their place, but get it if revived in time. The GM says when the fight is over, which ends stun and fear.',
      ),
    ),
  ];
}

function recovery(rules: Ruleset): Rule[] {
  return [
    rule(
      'Coma',
      posts('Keep psionic damage as its own total. Once it exceeds your current HP you are in a coma.'),
      ours('Losing HP can bring that on as well, whether to a blade or to your own costs.'),
    ),
    rule(
      'Down and out',
      ours(
        'At 0 HP you are down until healed, and the log gives the overflow for Body Points. Out means down or comatose.',
      ),
    ),
    rule(
      'Waking',
      posts('Once your HP exceed your psionic damage you get a WILL save every hour. Nothing but that save wakes you.'),
    ),
    rule(
      'Sleep',
      posts(
        `A night takes off ${rules.sleepHealing.text} psionic damage, ${signed(rules.sleepHealingPerAbility)} for each ability.`,
      ),
      base('It brings back every hit point.'),
      ours(
        `It lasts ${rules.sleepHours} hours, works on the comatose, and ends paid defenses. The healing comes just ahead of the last hourly save. Resting awake heals nothing.`,
      ),
    ),
  ];
}

function actions(): Rule[] {
  return [
    rule(
      'Taking an action',
      ours(
        'Claws, spells and potions are all actions, and each takes your turn. One with a bonus must beat AC with d20 + that bonus; one without just lands. If you name no target, it lands on you.',
      ),
    ),
    rule(
      'Effects',
      ours(
        "An action, an ability that works or a ruling of the GM's lands any of psionic damage, damage, healing, a save and a condition. Each roll of dice counts for at least 1. Psionic damage does nothing to the mindless.",
      ),
    ),
    rule(
      'What a save spares',
      ours(
        'A made save always keeps off the condition, and leaves all, half (rounded down) or none of the damage. Unless the effect says, that is all if it has a condition and half if not. A save that can lessen the damage is rolled before it lands, and any other only by a target left standing. Nobody whom the damage puts out gains the condition.',
      ),
    ),
    rule(
      'Routines',
      ours(
        'An action may be several blows, each rolled and landed in turn, at one target or shared among several. After the first, a blow at someone who is out is not made. A routine may harm or heal, but not both.',
      ),
    ),
    rule(
      'Bursts and cones',
      ours(
        "A burst catches all within its radius, you included. A cone is shaped like the Blast's, as long as its range, with no bands. Both pass over those who are out, unless they only heal. Roll once for all, and then each of the caught saves in list order. Aimed at someone off the map, it catches nobody else.",
      ),
    ),
    rule(
      'The cost of a spell',
      microlite20('A spell is paid for in HP, 1 + twice its level, which only a night of sleep brings back.'),
      ours(
        'So healing stops short of your full HP by what you have paid for actions since you slept. The limits on costs apply. What modes and upkeep cost can be healed as usual.',
      ),
    ),
    rule(
      'Uses',
      ours('Daily uses return when you sleep, and charges never do. With none left, you cannot take the action.'),
    ),
  ];
}

function conditions(rules: Ruleset): Rule[] {
  return [
    rule(
      'Conditions',
      ours(
        'A condition has a name, and lasts so many rounds or until it is cleared. It may cost you your turns, or add to your attacks, AC, Psionic AC and saves. Stun and fear are two of them. Different conditions add up, and a second dose of one counts only if it would last longer.',
      ),
    ),
    rule(
      'Counting down',
      ours(
        `Each time that you spend your action and are still standing, your conditions heal or harm you if they do that, and then each count drops by one; one that this action brought waits for the next. Out of a fight the counts drop every ${rules.roundSeconds} seconds, and nothing is healed or harmed. The end of a fight ends stun and fear, and no other condition unless it says so.`,
      ),
    ),
    rule(
      'New modes',
      ours(
        'A house rule may add a mode, which may force a save and bring a condition. A creature may be given modes outright: they act like any others, but do not count as abilities.',
      ),
    ),
  ];
}

function movement(rules: Ruleset): Rule[] {
  return [
    rule(
      'Range',
      ours(
        `An attack with no stated range reaches ${rules.reach} ft, or ${rules.missileRange} ft if it is named as a bow, a sling or something thrown. Any other action reaches any distance. The GM may allow an action or ability beyond its range, and the log notes how far it was. The lab never does.`,
      ),
    ),
    rule(
      'Advancing',
      microlite20('Moving takes your action.'),
      ours(
        `Go straight at someone for up to your move, stop ${STOPS_SHORT} ft short, and round your position to the foot. You can do so at any of your speeds, and nobody blocks you.${rules.freeMove > 0 ? ` You may also advance up to ${rules.freeMove} ft for free, just before your weapon's blows.` : ''}`,
      ),
    ),
  ];
}
