import { counted } from '../../base/words.ts';
import type { NumberedChart } from '../charts/chart.ts';
import { mostAbilities } from '../study/builds.ts';
import { sampling } from '../study/contest.ts';
import { resultsOf } from '../study/premises.ts';
import {
  ADEPT_DICE,
  BRIEF,
  DAYS,
  FIGHTS_A_DAY,
  nightsToHeal,
  type Ordeal,
  type Ordeals,
  type Wear,
} from '../study/wear.ts';
import { abilities, MOST_NIGHTS, nights, nightsCell, roughly } from './phrases.ts';
import { rangeOf, rangeTable } from './range.ts';
import { type Answer, type Block, noAnswer, note, prose, table, text } from './section.ts';

const DAMAGES = [5, 10, 20, 30];
const COUNTS = [0, 1, 3, 5, 9];
/** A gap between two chances of getting through that is more than the dice could make. */
const CLEARLY = 0.1;

const throughDay = ({ survive }: Ordeal): number => survive[FIGHTS_A_DAY - 1]!.value;
const throughAll = ({ survive }: Ordeal): number => survive.at(-1)!.value;
const lingers = ({ psionic, ordinary }: Ordeals): boolean => psionic.nights > Math.max(BRIEF, ordinary.nights + 1);
const wears = ({ psionic, ordinary }: Ordeals): boolean => throughAll(ordinary) - throughAll(psionic) > CLEARLY;

export function answerWear(wear: Wear): Answer {
  const { rules, tried, remedy } = wear;
  const { usual } = tried;
  if (!usual)
    return noAnswer(
      'It could not be measured: the psionics that were tried either do a party no psionic damage, or always beat it.',
      [healingTable(wear)],
    );
  const { psionic, ordinary, toll } = usual;
  const exception = (ordeals: Ordeals | null): string | null => {
    if (!ordeals) return 'not measured';
    if (wears(ordeals) === wears(usual)) return null;
    return wears(usual) ? 'no deadlier' : 'deadlier';
  };
  const pair = (ordeals: Ordeals | null, of: (ordeal: Ordeal) => string): string =>
    ordeals ? `${of(ordeals.psionic)} / ${of(ordeals.ordinary)}` : '–';
  const lengths = resultsOf(tried).flatMap((each) => (each ? Math.round(each.psionic.nights) : []));
  const [fastest, slowest] = [Math.min(...lengths), Math.max(...lengths)];
  const gifted = nightsToHeal(rules, Math.round(psionic.psionicDamage), wear.abilities);
  return {
    verdict: prose(
      `The worst hurt in a party needs ${nights(psionic.nights)} after a psionic fight, and ${nights(ordinary.nights)} after an ordinary one as costly.`,
      `At ${FIGHTS_A_DAY} such fights a day, ${roughly(throughAll(psionic))} of parties last ${DAYS} days, against ${roughly(throughAll(ordinary))}.`,
    ),
    range: prose(
      fastest < Math.min(slowest, MOST_NIGHTS) && `Across all that was tried, ${fastest} to ${nights(slowest)}.`,
      rangeOf(tried, exception, () => null, {
        lead: wears(usual) ? 'Such days are deadlier' : 'Such days are no deadlier',
      }),
    ),
    advice: lingers(usual) ? adviceOn(wear, psionic) : 'Leave the overnight healing.',
    blocks: [
      text(
        'A night brings back every hit point, but only some psionic damage, and a cure does not touch it.',
        `A party with no psionics met ${counted(psionic.heads, 'unarmed psionic')} of ${ADEPT_DICE} Hit Dice with ${abilities(wear.abilities)}, which cost it ${roughly(toll)} of its hit points in harm and spells.`,
        `Then it met ${ordinary.heads} ordinary monsters of ${ordinary.hp} HP, which is the size that costs it most nearly as much.`,
      ),
      text(
        `Of parties that have ${FIGHTS_A_DAY} such fights in a day, ${roughly(throughDay(psionic))} get through the psionic ones, and ${roughly(throughDay(ordinary))} the ordinary.`,
        psionic.nightsAfterDay !== null &&
          ordinary.nightsAfterDay !== null &&
          `The worst hurt then needs ${nights(psionic.nightsAfterDay)}, against ${nights(ordinary.nightsAfterDay)}.`,
        remedy !== null &&
          `Healing ${remedy.healing} a night would mend one fight in ${nights(remedy.ordeal.nights)}, and ${roughly(throughAll(remedy.ordeal))} of parties would last all ${DAYS} days.`,
      ),
      { kind: 'chart', chart: daysChart(usual, remedy) },
      text(
        `The worst hurt leaves the first fight with ${Math.round(psionic.psionicDamage)} psionic damage on average. With ${abilities(wear.abilities)} they would heal that in ${nights(gifted)}.`,
      ),
      healingTable(wear),
      rangeTable(
        'Psionic fights / ordinary ones',
        tried,
        ['Nights after one', 'Get through a day', `Get through ${DAYS} days`],
        (ordeals) => [
          pair(ordeals, (each) => nightsCell(each.nights)),
          pair(ordeals, (each) => roughly(throughDay(each))),
          pair(ordeals, (each) => roughly(throughAll(each))),
        ],
      ),
      note(
        `The foes are sized afresh for each row. Each chance is from ${sampling.partyTrials} trials, so it is good to about 4 points.`,
      ),
    ],
  };
}

function adviceOn({ rules, remedy }: Wear, psionic: Ordeal): string {
  const healing = remedy && `${remedy.healing} in place of ${rules.sleepHealing.text}`;
  if (psionic.nights > MOST_NIGHTS) return `Let a night heal ${healing ?? 'more'}.`;
  const days = counted(Math.ceil(psionic.nights), 'day');
  return `Space psionic fights ${days} apart${remedy ? `, or ${Math.ceil(remedy.ordeal.nights)} if a night heals ${healing}` : ''}.`;
}

function healingTable({ rules }: Wear): Block {
  const counts = COUNTS.filter((count) => count <= mostAbilities(rules));
  return table(
    'Nights to heal psionic damage, exactly, on average',
    [{ heading: 'Abilities' }, ...DAMAGES.map((damage) => ({ heading: `${damage} damage`, unit: 'number' as const }))],
    counts.map((count) => [count, ...DAMAGES.map((damage) => nightsCell(nightsToHeal(rules, damage, count)))]),
  );
}

function daysChart({ ordinary, psionic }: Ordeals, remedy: Wear['remedy']): NumberedChart {
  return {
    kind: 'lines',
    title: `${DAYS} days of ${FIGHTS_A_DAY} fights`,
    caption: `The party rests and cures for an hour between fights, and sleeps after every ${FIGHTS_A_DAY}. ${sampling.partyTrials} trials, with whiskers for 95% intervals.`,
    x: { title: 'Fight', unit: 'whole' },
    y: { title: 'The chance of getting through it and all before it', unit: 'chance' },
    xs: psionic.survive.map((_, index) => index + 1),
    series: [
      { name: 'Psionic', figures: psionic.survive },
      { name: 'Ordinary', figures: ordinary.survive },
      ...(remedy ? [{ name: `Psionic, healing ${remedy.healing}`, figures: remedy.ordeal.survive }] : []),
    ],
  };
}
