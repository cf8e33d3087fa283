import { counted, grouped, listed } from '../../base/words.ts';
import { attackModeSettings, attackModes, defenseModeSettings, defenseModes } from '../../rules/data/modes.ts';
import { allModes, type Mode, type Ruleset } from '../../rules/data/ruleset.ts';
import type { About } from '../../rules/data/settings.ts';
import { describeAction, summariseAction } from '../../text/actions.ts';
import { describeAttackMode, describeDefenseMode } from '../../text/modes.ts';
import { settingsInForce } from '../../text/settings.ts';
import { type Armed, type Caster, isAttack, MIND, mage, monster, priest, scholar, swordsman } from '../study/builds.ts';
import { sampling } from '../study/contest.ts';
import { usualPremise } from '../study/premises.ts';
import { abilities } from './phrases.ts';
import { type Block, prose, text } from './section.ts';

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

/** What every verdict takes as given, unless it says otherwise. */
export function premiseOf(rules: Ruleset): string {
  const { level, distance, foeMind, roundSeconds, freeMove } = usualPremise(rules);
  return prose(
    `Unless a verdict says otherwise, fights are at level ${level} and start ${distance} ft from a foe with MIND ${foeMind}, with ${roundSeconds}-second rounds and ${freeMove > 0 ? `a free move of ${freeMove} ft before a blow` : 'no free move, so closing takes a turn'}.`,
    'Each of those five was then changed in turn.',
    allModes(rules).some(({ unlock }) => unlock === 0) &&
      'A mode that takes no abilities is everyone’s, even those who are called plain or ordinary here.',
  );
}

export function methodOf(rules: Ruleset): Block[] {
  const { level } = usualPremise(rules);
  const armed = ({ ac, weapon }: Armed): string => `AC ${ac} and a ${summariseAction(weapon)}`;
  const spells = ({ actions }: Caster): string =>
    listed(actions.map((spell) => `${spell.name} (${describeAction(rules, spell)})`));
  const beast = monster(4);
  return [
    { kind: 'heading', text: 'The builds assumed' },
    text(
      'Classes, spells and monsters belong to the base game, so these builds are our own.',
      'Characters have 6 HP at first level and 3.5 more at each after it.',
      `At level ${level} a swordsman has ${armed(swordsman(level))}, and a scholar ${armed(scholar(level))}.`,
      `A mage is a scholar with ${spells(mage(level))}. A priest has ${armed(priest(level))}, and ${spells(priest(level))}.`,
    ),
    text(
      `A psionic has MIND ${MIND}. A duelist has no weapon, and a level and a half for each ability.`,
      `The party is two swordsmen with MIND 10, a priest with ${priest(level).mind} and a mage with ${MIND}. All have CHA 10, which saves against fear.`,
      `A monster of ${beast.level} Hit Dice has ${beast.hp} HP, ${armed(beast)}. Each Hit Die adds 1 to hit, and every second one adds 1 to damage.`,
    ),
    { kind: 'heading', text: 'How the figures were found' },
    text(
      'Every figure and verdict is computed from the rules in force, by the engine that runs a fight at the table.',
      'Careers and duels are exact, with both sides playing as well as can be, and a draw counted as half a win.',
      'Where a figure is simulated, a ± or a whisker gives its 95% interval.',
      `That takes ${grouped(sampling.pairTrials)} fights for a pair, ${grouped(sampling.groupTrials)} for a mode in a group and ${grouped(sampling.partyTrials)} for the party, on seed ${sampling.seed}.`,
    ),
    text(
      'Simulated fighters follow a sensible tactic, with no rehearsal, which is good but not the best.',
      `Nobody flees, uses an ability or saves hit points for the next fight, and one that lasts ${sampling.maxRounds} rounds is a draw.`,
      'Two assumptions changed at once may do more than each alone. Other builds give other figures, so try your own party in the lab. Ironwill is unofficial.',
    ),
  ];
}
