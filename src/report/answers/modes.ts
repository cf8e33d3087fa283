import { listed } from '../../base/words.ts';
import { exact, type NamedChart } from '../charts/chart.ts';
import { bestMoveChart } from '../charts/lab-charts.ts';
import type { Habits, Modes } from '../study/modes.ts';
import { resultsOf, type Tried } from '../study/premises.ts';
import { abilities, allExact, duelMethod, verb } from './phrases.ts';
import { rangeOf } from './range.ts';
import { type Place, type Role, rolesOf } from './roles.ts';
import { type Answer, type Block, noAnswer, note, prose, table, text } from './section.ts';

/** The share of attacks that a player would notice. */
export const NOTICED_SHARE: number = 0.1;

const WHERE_THE_PRESET_IS =
  'The preset comes with Ironwill as examples/every-mode-counts.yaml, and is on the app’s bench. The manual’s playtest page lists its changes, and what they do to groups.';

export function answerModes(study: Modes): Answer {
  const { rules, attacks, veterans, map } = study;
  const roles = rolesOf(study);
  const verdicts = rolesTable(study, roles);
  if (!veterans) return noAnswer('Nobody can manifest enough abilities for any mode.', [verdicts]);
  if (attacks.length === 0) return noAnswer('Nobody can manifest enough abilities for an attack mode.', [verdicts]);
  const unreachable = roles.filter(({ place }) => place === 'unreachable').map(({ mode }) => mode.name);
  const neglected = neglectedIn(study, veterans.usual);
  const exception = (habits: Habits): string | null => {
    const others = neglectedIn(study, habits);
    const changed = neglected.length > 0 ? neglected.filter((name) => !others.includes(name)) : others;
    const share = neglected.length > 0 ? 'a tenth or more' : 'less';
    return changed.length > 0 ? `${listed(changed)} ${verb(changed, 'gets', 'get')} ${share}` : null;
  };
  const asWritten = Object.keys(rules.house).length === 0;
  const remedy = asWritten
    ? 'Adopt the preset “Every mode counts”, which gives each attack a use at close quarters.'
    : 'Use tune, on the bench or the command line, to find the least change that gives each a share.';
  return {
    verdict: prose(
      habitOf(study, veterans, neglected),
      unreachable.length > 0 && `Nobody can reach ${listed(unreachable, 'or')}.`,
    ),
    range: rangeOf(veterans, exception, () => null),
    advice: neglected.length === 0 ? 'Leave the modes.' : remedy,
    blocks: [
      { kind: 'chart', chart: usesChart(study) },
      text(
        'Each mode was tested by playing the same fight with it and without it, against foes who lack it: once when it has just arrived, and once with every mode to hand.',
        'Cones and auras were tried in groups too. A worth is in percentage points, so from 50% to 55% is 5 points.',
      ),
      verdicts,
      note(
        `This table is for ${rules.unplacedDistance} ft, ${rules.roundSeconds}-second rounds and foes with MIND ${veterans.premise.foeMind}. A mob is first-level swordsmen with MIND 10.`,
      ),
      ...(map ? [mapBlock(study, map)] : []),
      ...(asWritten ? [text(WHERE_THE_PRESET_IS)] : []),
    ],
  };
}

function neglectedIn({ attacks }: Modes, { shares }: Habits): string[] {
  return attacks.filter((_, index) => shares[index]! < NOTICED_SHARE).map(({ name }) => name);
}

function habitOf({ attacks }: Modes, veterans: Tried<Habits>, neglected: readonly string[]): string {
  const { usual, premise } = veterans;
  const play = `In a duel with ${abilities(usual.abilities)} at level ${premise.level}, ${usual.exact ? 'best' : 'sensible'} play`;
  if (neglected.length === 0) return `${play} gives each attack mode a tenth of its attacks or more.`;
  const most = Math.max(
    ...resultsOf(veterans).flatMap(({ shares }) =>
      shares.filter((_, index) => neglected.includes(attacks[index]!.name)),
    ),
  );
  if (most < 0.005) return `${play} has ${most > 0 ? 'next to ' : ''}no use for ${listed(neglected, 'or')}.`;
  return `${play} gives under a tenth of its attacks to ${verb(neglected, '', 'each of ')}${listed(neglected)}.`;
}

function rolesTable({ duels, worths }: Modes, roles: readonly Role[]): Block {
  const solved = duels.every((duel) => duel.exact) && allExact(worths.flatMap(({ early, late }) => [early, late]));
  const labels: Record<Place, string> = {
    lasting: 'Worth using',
    marginal: 'Marginal',
    groups: 'For groups',
    outgrown: 'Outgrown',
    useless: solved ? 'Never worth using' : 'No clear gain',
    unreachable: 'Out of reach',
  };
  return table(
    'When each mode is worth using',
    [{ heading: 'Mode' }, { heading: 'Verdict' }],
    roles.map(({ mode, place, when }) => [mode.name, `${labels[place]}. ${when}`]),
  );
}

function mapBlock({ rules, veterans }: Modes, map: NonNullable<Modes['map']>): Block {
  const chart = bestMoveChart(rules, { ...map, name: 'the attacker', foe: 'the foe' });
  const caption = `Two psionics of level ${veterans!.premise.level} with ${abilities(veterans!.usual.abilities)}, ${rules.unplacedDistance} ft apart, neither paying for a defense. ${chart.caption}`;
  return { kind: 'chart', chart: { ...chart, title: 'The best attack, with every mode to hand', caption } };
}

function usesChart({ rules, attacks, duels }: Modes): NamedChart {
  return {
    kind: 'grid',
    title: 'Which attacks get used',
    caption: `In an even duel at ${rules.unplacedDistance} ft. ${duelMethod(duels.every((duel) => duel.exact))} A blank means that the mode has not arrived.`,
    namesTitle: 'Abilities',
    names: duels.map((duel) => String(duel.abilities)),
    seriesTitle: 'Mode',
    measure: { title: 'its share of attacks', unit: 'chance' },
    series: attacks.map(({ name, unlock }, index) =>
      exact(
        name,
        duels.map(({ abilities: held, shares }) => (held < unlock ? null : shares[index]!)),
      ),
    ),
  };
}
