import { counted, signed } from '../../base/words.ts';
import { psionicChance } from '../../lab/career.ts';
import type { Encounter } from '../../lab/encounter.ts';
import { roundsOf } from '../../rules/data/plan.ts';
import { type HouseRules, overlay, type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import { settings } from '../../rules/data/settings.ts';
import { statBonus } from '../../rules/state/stats.ts';
import type { Figure } from '../charts/chart.ts';
import {
  duelist,
  fight,
  goingFirst,
  holding,
  isAttack,
  MIND,
  oneAbilityAhead,
  reachableModes,
  swordsman,
} from './builds.ts';
import { changeBetween } from './contest.ts';
import { mapTicking, type Tick } from './progress.ts';

/** One ruling made the other way, and how far that moves each answer. */
export interface Ruling {
  readonly label: string;
  readonly from: string;
  readonly to: string;
  /** What that means at the table. */
  readonly meaning: string;
  readonly shifts: readonly Figure[];
}

export interface Rulings {
  /** Each is a chance, worded to follow "the chance". */
  readonly answers: readonly string[];
  readonly rulings: readonly Ruling[];
}

interface Probe {
  readonly answer: string;
  shift(before: Ruleset, after: Ruleset): Figure;
}

interface Alternative {
  readonly setting: keyof typeof settings;
  readonly house: HouseRules;
  say(rules: Ruleset): string;
  mean(rules: Ruleset): string;
}

function alternativesTo(rules: Ruleset): Alternative[] {
  const flipped = (value: 'once' | 'per-round'): 'once' | 'per-round' => (value === 'once' ? 'per-round' : 'once');
  return [
    {
      setting: 'roundSeconds',
      house: { roundSeconds: rules.roundSeconds === 60 ? 6 : 60 },
      say: ({ roundSeconds }) => `${roundSeconds}-second rounds`,
      mean: (each) =>
        `A condition that lasts a minute then takes ${counted(roundsOf<number>(each, { minutes: 1 })!, 'turn')}.`,
    },
    {
      setting: 'defenseCost',
      house: { defenseCost: flipped(rules.defenseCost) },
      say: ({ defenseCost }) => `defenses paid for ${defenseCost === 'once' ? 'once' : 'each round'}`,
      mean: ({ defenseCost }) =>
        `A paid defense then lasts ${defenseCost === 'once' ? 'the whole fight' : 'one round'}.`,
    },
    {
      // Microlite20 differs from Microlite75 only below a score of 10, which no psionic here has.
      setting: 'statBonus',
      house: { statBonus: rules.statBonus === 'microlite74' ? 'microlite75' : 'microlite74' },
      say: (each) => `${each.statBonus.replace('m', 'M')} bonuses`,
      mean: (each) => `MIND ${MIND} then gives ${signed(statBonus(each, MIND))}.`,
    },
    {
      setting: 'initiativeRoll',
      house: { initiativeRoll: flipped(rules.initiativeRoll) },
      say: ({ initiativeRoll }) => `initiative rolled ${initiativeRoll === 'once' ? 'once' : 'each round'}`,
      mean: ({ initiativeRoll }) =>
        `Winning it then holds for ${initiativeRoll === 'once' ? 'the whole fight' : 'one round'}.`,
    },
  ];
}

/** A few answers, picked so that each ruling has one that it bears on. */
function probesOf(rules: Ruleset): Probe[] {
  const inFight = (answer: string, encounter: (rules: Ruleset) => Encounter): Probe => ({
    answer,
    shift: (before, after) => changeBetween(encounter(before), encounter(after)),
  });
  const modes = reachableModes(rules);
  const hindering = modes.find((mode) => isAttack(mode) && mode.inflicts?.losesTurns);
  const paid = modes.findLast((mode) => !isAttack(mode) && mode.cost > 0);
  const middle = modes[modes.length >> 1]?.unlock ?? 0;
  const { level } = duelist(middle);
  const passing = (each: Ruleset): number => psionicChance(each, statBonus(each, MIND));
  return [
    {
      answer: `of being psionic with MIND ${MIND}`,
      shift: (before, after) => ({ value: passing(after) - passing(before) }),
    },
    inFight('of winning an even duel by going first', (each) => goingFirst(each, middle)),
    ...[hindering, paid].flatMap((mode) =>
      mode && mode.unlock > 0
        ? inFight(`of beating a rival one ability short of ${mode.name}`, (each) =>
            oneAbilityAhead(each, mode.unlock - 1),
          )
        : [],
    ),
    inFight(`of a level ${level} swordsman with ${counted(middle, 'ability')} beating one with none`, (each) =>
      fight(each, [{ ...swordsman(level), ...holding(middle) }], [swordsman(level)]),
    ),
  ];
}

export function studyRulings(rules: Ruleset, tick: Tick): Rulings {
  const probes = probesOf(rules);
  const rulings = mapTicking(alternativesTo(rules), tick, ({ setting, house, say, mean }): Ruling => {
    const other = rulesetOf(overlay(rules.house, house));
    const shifts = probes.map((probe) => probe.shift(rules, other));
    return { label: settings[setting].label, from: say(rules), to: say(other), meaning: mean(other), shifts };
  });
  return { answers: probes.map(({ answer }) => answer), rulings };
}
