import { listed } from '../../base/words.ts';
import { PARTY } from '../study/builds.ts';
import { sampling } from '../study/contest.ts';
import { type Column, HARD, type Monsters, type Threat, TOP_PARTY_LEVEL } from '../study/monsters.ts';
import { abilities, roughly } from './phrases.ts';
import { rangeOf, rangeTable, usualWording, type Wording } from './range.ts';
import { type Answer, type Block, noAnswer, note, table, text } from './section.ts';

/** A worth holds while it stays within this many Hit Dice. */
const LEEWAY = 2;

const wording: Wording = {
  ...usualWording,
  foeMind: (values) => `with MIND ${listed(values.map(String), 'or')}`,
  level: (values) => `for ${listed(values.map(String), 'or')} HD`,
};

const offTheScale = ({ level }: Threat): boolean => level > TOP_PARTY_LEVEL;

function extraOf(threat: Threat): string {
  return `${offTheScale(threat) ? '>' : '+'}${Math[offTheScale(threat) ? 'floor' : 'round'](threat.extra)}`;
}

export function answerMonsters(monsters: Monsters): Answer {
  const { counts, bands, loners, quoted, tried } = monsters;
  if (counts.length === 1) return noAnswer('Nothing, since no ability brings a mode.');
  const { usual, premise } = tried;
  const worths = usual.map((threat, index) => {
    const amount = `${offTheScale(threat) ? 'over ' : ''}${extraOf(threat).slice(1)}`;
    return index === 0
      ? `${abilities(quoted[0]!)} ${quoted[0] === 1 ? 'is' : 'are'} worth ${amount} more Hit ${amount === '1' ? 'Die' : 'Dice'}`
      : `${quoted[index]} are worth ${amount}`;
  });
  const exception = (threats: readonly Threat[]): string | null => {
    const shifts = threats.map((threat, index) => Math.round(threat.extra) - Math.round(usual[index]!.extra));
    if (threats.some((each, index) => offTheScale(each) && !offTheScale(usual[index]!))) return 'off the scale';
    if (shifts.some((shift, index) => shift > LEEWAY && !offTheScale(usual[index]!))) return 'more';
    const fallen = threats.some((each, index) => !offTheScale(each) && offTheScale(usual[index]!));
    return fallen || shifts.some((shift, index) => shift < -LEEWAY && !offTheScale(threats[index]!)) ? 'less' : null;
  };
  const matters = bands.some(({ threats }) => threats.some(({ extra }) => extra >= 1));
  return {
    verdict: `To each of a band of ${premise.level}-HD monsters, ${worths.join(', and ')}.`,
    range: rangeOf(tried, exception, (threats) => threats.map(extraOf).join(', '), {
      lead: `Holds within ${LEEWAY} HD`,
      wording,
    }),
    advice: matters ? 'Rate a psionic monster by the table, and not by its Hit Dice.' : 'Rate them by their Hit Dice.',
    blocks: [
      text(
        `Each cell gives the Hit Dice that an ordinary monster needs beyond the psionic one’s, to be as dangerous, and then the level of a party of ${PARTY} for which it is a hard fight: one that they lose ${roughly(HARD)} of the time.`,
        'To build an encounter, find your party’s level in the row for the abilities that you want, and read off the Hit Dice above it.',
      ),
      threatTable(`A band of ${PARTY} monsters`, counts, bands),
      note(
        `So “+5, L9” is as dangerous as 5 more Hit Dice, and hard for level 9. A cell with > is worse than hard even at level ${TOP_PARTY_LEVEL}, and worth more than it shows.`,
      ),
      text(
        'A lone monster has one turn to the party’s four, and a bite that a mode must improve on, so it has a table of its own.',
      ),
      threatTable('A lone monster', counts, loners),
      rangeTable(
        `Hit Dice that abilities are worth to a band of ${premise.level}-HD monsters`,
        tried,
        quoted.map(abilities),
        (threats) => threats.map(extraOf),
        wording,
      ),
      note(
        `The party has no psionics, and the monsters have MIND ${premise.foeMind}. Each figure is read between fights that were played ${sampling.partyTrials} times, and is good to about one Hit Die or level. Monsters that choose their victims with more cunning are somewhat harder.`,
      ),
    ],
  };
}

function threatTable(title: string, counts: readonly number[], columns: readonly Column[]): Block {
  const cellOf = (threat: Threat, count: number): string => {
    const level = threat.level === 0 ? 'under 1' : `L${Math.round(threat.level)}`;
    if (offTheScale(threat)) return count === 0 ? '>' : extraOf(threat);
    return count === 0 || threat.level === 0 ? level : `${extraOf(threat)}, ${level}`;
  };
  return table(
    `${title}: extra Hit Dice, and the party’s level`,
    [{ heading: 'Abilities' }, ...columns.map(({ hitDice }) => ({ heading: `${hitDice} HD`, unit: 'whole' as const }))],
    counts.map((count, row) => [count, ...columns.map(({ threats }) => cellOf(threats[row]!, count))]),
  );
}
