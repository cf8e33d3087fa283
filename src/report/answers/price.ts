import { listed } from '../../base/words.ts';
import type { Figure, NumberedChart } from '../charts/chart.ts';
import { type Bout, type Price, QUOTED_LEVEL } from '../study/swordsman.ts';
import type { Study } from '../study.ts';
import { abilities, duelMethod, roughly, runsOf } from './phrases.ts';
import { prose, type Section, text } from './section.ts';

/** A price is called fair while the chance stays this near to even. */
const FAIR = 0.05;

function priceOf({ value }: Figure): string {
  if (Math.abs(value - 0.5) <= FAIR) return 'fair';
  return value < 0.5 ? 'too high' : 'a bargain';
}

/** "at levels 3 to 15", or nothing if none passes. */
function atLevels(bouts: readonly Bout[], passes: (bout: Bout) => boolean): string {
  const runs = runsOf(bouts, ({ level }) => level, passes);
  return runs && `at ${runs.includes(' ') ? 'levels' : 'level'} ${runs}`;
}

function pricesFor(bouts: readonly Bout[], twins: 'sameXp' | 'scholars'): string {
  const prices = [...new Set(bouts.map((bout) => priceOf(bout[twins])))];
  return listed(prices.map((price) => `${price} ${atLevels(bouts, (bout) => priceOf(bout[twins]) === price)}`));
}

function quoted(bouts: readonly Bout[]): Bout {
  return bouts.find(({ level }) => level === QUOTED_LEVEL)!;
}

export function priceHeadline({ price }: Study): string {
  const { level, sameXp, scholars } = quoted(price.bouts);
  const [strong, weak] = [priceOf(sameXp), priceOf(scholars)];
  const verdict =
    strong === weak
      ? `${strong} for swordsman and scholar alike`
      : `${strong} for a swordsman and ${weak} for a scholar`;
  return `Judged by single combat at level ${level}, the XP price of psionics is ${verdict}. Against a twin with the same XP and no psionics, they win ${roughly(sameXp.value)} and ${roughly(scholars.value)} of fights.`;
}

/** The step between counts of abilities that moves the fight most, if it is a large one. */
function lottery({ gifts }: Price): string | false {
  const steps = gifts.slice(1).map((after, index) => ({ before: gifts[index]!, after }));
  const rise = ({ before, after }: (typeof steps)[number]): number => after.chance.value - before.chance.value;
  const [step] = steps.filter((each) => rise(each) > 3 * FAIR).sort((a, b) => rise(b) - rise(a));
  if (!step) return false;
  const { before, after } = step;
  return `The average hides a lottery: at level ${QUOTED_LEVEL}, the psionic twin wins ${roughly(before.chance.value)} of fights with ${abilities(before.abilities)}, and ${roughly(after.chance.value)} with ${after.abilities}.`;
}

export function answerPrice(study: Study): Section {
  const { surcharge, bouts } = study.price;
  const { level, sameLevel, sameXp, levelsBehind, mindAlone, scholars } = quoted(bouts);
  const base = study.rules.experienceBase;
  const ahead = atLevels(bouts, (bout) => bout.sameLevel.value > 0.5 + FAIR);
  return {
    id: 'price',
    question: 'How does a psionic fare against a swordsman, and is the XP price fair?',
    verdict: prose(
      `A psionic swordsman beats a plain one of level ${level} in ${roughly(sameLevel.value)} of fights at the same level, and in ${roughly(sameXp.value)} with the same XP.`,
      `Judged by single combat, the price for a swordsman is ${pricesFor(bouts, 'sameXp')}.`,
    ),
    blocks: [
      text(
        'Any class can be psionic, so the fair test is between twins, of whom one accepted psionics and one declined. The psionic chooses between weapon and mode each round.',
        `Accepting adds ${Number(surcharge.toFixed(1))} on average to an Experience Base of ${base}, so each level takes ${roughly(surcharge / base)} more XP.`,
        levelsBehind >= 0.05 &&
          `While the plain twin is at level ${level}, the psionic is ${levelsBehind.toFixed(1)} levels behind on average.`,
      ),
      text(
        `Between swordsmen of the same level, psionics ${ahead ? `lead by more than ${FAIR * 100} points ${ahead}` : `never lead by more than ${FAIR * 100} points`}.`,
        lottery(study.price),
        `A psionic of level ${level} with no weapon and little armour beats the swordsman ${roughly(mindAlone.value)} of the time.`,
      ),
      { kind: 'chart', chart: swordsmanChart(bouts) },
      text(
        'The price is the same for every class, but the weapon that a mode must improve on is not.',
        `Between two scholars with staves and the XP for level ${level}, the psionic wins ${roughly(scholars.value)} of fights.`,
        `For them the price is ${pricesFor(bouts, 'scholars')}.`,
      ),
      { kind: 'chart', chart: priceChart(bouts) },
      {
        kind: 'note',
        text: `Fair means within ${FAIR * 100} points of even with the same XP. This weighs one fight from full health, with no spells, in which a swordsman spends the first round closing. It gives no credit for the abilities themselves or for fighting crowds, both of which the price also buys.`,
      },
    ],
  };
}

function boutChart(
  bouts: readonly Bout[],
  title: string,
  foe: string,
  lines: Readonly<Record<string, 'sameLevel' | 'sameXp' | 'mindAlone' | 'scholars'>>,
): NumberedChart {
  const series = Object.entries(lines).map(([name, key]) => ({ name, figures: bouts.map((bout) => bout[key]) }));
  return {
    kind: 'lines',
    title,
    caption: `The psionic has as many abilities as careers give, lucky and unlucky alike. ${duelMethod(series.flatMap(({ figures }) => figures))}`,
    x: { title: `Level of ${foe}`, unit: 'whole' },
    y: { title: "The psionic's chance of winning", unit: 'chance' },
    xs: bouts.map(({ level }) => level),
    series,
    reference: { value: 0.5, label: 'Even' },
  };
}

function swordsmanChart(bouts: readonly Bout[]): NumberedChart {
  return boutChart(bouts, 'A psionic against a swordsman', 'the swordsman', {
    'With a sword, same level': 'sameLevel',
    'With a sword, same XP': 'sameXp',
    'Mind alone, same level': 'mindAlone',
  });
}

function priceChart(bouts: readonly Bout[]): NumberedChart {
  return boutChart(bouts, 'Twins with the same XP', 'the plain twin', { Scholars: 'scholars', Swordsmen: 'sameXp' });
}
