import { counted, grouped, listed } from '../../base/words.ts';
import { attackModeSettings, attackModes, defenseModeSettings, defenseModes } from '../../rules/data/modes.ts';
import { allModes, type Mode, type Ruleset } from '../../rules/data/ruleset.ts';
import type { About } from '../../rules/data/settings.ts';
import { summariseAction } from '../../text/actions.ts';
import { describeAttackMode, describeDefenseMode } from '../../text/modes.ts';
import { settingsInForce } from '../../text/settings.ts';
import { type Armed, duelist, isAttack, MIND, scholar, swordsman } from '../study/builds.ts';
import { sampling } from '../study/contest.ts';
import type { Study } from '../study.ts';
import { abilities } from './phrases.ts';
import { type Block, text } from './section.ts';

export function subjectOf(rules: Ruleset): string {
  const { house } = rules;
  const changes = [
    ...settingsInForce(rules).flatMap(({ label, value, changed }) => (changed ? `${label}: ${value}` : [])),
    ...allModes(rules).flatMap((mode) => modeChanges(rules, mode)),
    ...(house.abilities ? [`A table of ${abilities(house.abilities.length)}`] : []),
  ];
  if (changes.length === 0)
    return 'The rules as Randall Stukey posted them, with our rulings where the posts are silent.';
  return `Under ${counted(changes.length, 'house rule')}. ${changes.join('. ')}.`;
}

/** Value by value, or in full for a mode that is new or has a new save or condition. */
function modeChanges(rules: Ruleset, mode: Mode): string[] {
  const { name, origin, unlock, cost } = mode;
  if (origin === 'posts') return [];
  const effect = isAttack(mode) ? describeAttackMode(rules, mode) : describeDefenseMode(mode);
  if (origin === 'added') return [`${name}, at ${abilities(unlock)} for ${cost} HP: ${effect}`];
  const [given, posted, about]: [object, object, Record<string, About>] = isAttack(mode)
    ? [rules.house.attackModes![name]!, attackModes[name]!, attackModeSettings]
    : [rules.house.defenseModes![name]!, defenseModes[name]!, defenseModeSettings];
  const changes = Object.entries(given)
    .filter(([key, value]) => value !== posted[key as keyof object])
    .map(([key, value]) => (about[key] ? `${name}, ${about[key].label}: ${value}` : `${name}: ${effect}`));
  return [...new Set(changes)];
}

export function methodOf({ rules, duels }: Study): Block[] {
  const ranks = [
    ...new Set([duels[0], duels[duels.length >> 1], duels.at(-1)].flatMap((duel) => duel?.abilities ?? [])),
  ];
  const duelists = ranks.map(
    (rank) => `level ${duelist(rank).level} and ${duelist(rank).hp} HP with ${abilities(rank)}`,
  );
  const arms = (build: (level: number) => Armed): string =>
    `AC ${build(1).ac} and a ${listed(
      [1, 9, 15].map((level) => `${summariseAction(build(level).weapon)} at level ${level}`),
      'or',
    )}`;
  return [
    { kind: 'heading', text: 'The builds assumed' },
    text(
      'Classes, armour and hit points belong to the base game, so these builds are our own.',
      'Everyone has 6 HP at first level and 3.5 more at each after it, and CHA 10.',
      `A psionic duelist has MIND ${MIND}, AC ${duelist(0).ac} and no weapon, and about a level and a half for each ability${duelists.length > 0 ? `: ${listed(duelists)}` : ''}.`,
      `Duels start ${rules.unplacedDistance} ft apart, from full health.`,
    ),
    text(
      `A swordsman has ${arms(swordsman)}. A scholar has ${arms(scholar)}.`,
      `Both twins of a pair have MIND ${MIND}. Allies, mobs and ordinary foes have MIND 10.`,
    ),
    { kind: 'heading', text: 'How the figures were found' },
    text(
      'Every figure and verdict is computed from the rules in force, by the engine that runs a fight at the table.',
      'A draw counts as half a win.',
    ),
    text(
      'Careers and single attacks are worked out exactly. So are duels, armed or not, with both sides playing as well as can be, unless the caption says otherwise.',
      'Fights of groups are simulated, and a ± or a whisker gives the 95% interval.',
      `The seed is ${sampling.seed}, with ${grouped(sampling.pairTrials)} fights for a pair, and ${grouped(sampling.groupTrials)} for a group.`,
      'A gain is called clear when the whole of its interval is a tenth of a point or more.',
    ),
    { kind: 'heading', text: 'What is left out' },
    text(
      'Simulated fighters follow a sensible tactic, which is good but not the best. Those with no position are drawn up in ranks, and swordsmen must close, which takes them out of an aura. Nobody casts a spell, heals or uses an ability.',
      `Nobody saves hit points for the next fight, and one that lasts ${sampling.maxRounds} rounds is a draw.`,
      'Other builds give other figures, so try your own party in the lab. Ironwill is unofficial.',
    ),
  ];
}
