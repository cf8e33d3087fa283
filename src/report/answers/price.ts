import { capitalised, listed } from '../../base/words.ts';
import { settings } from '../../rules/data/settings.ts';
import type { Figure, NamedChart, NumberedChart } from '../charts/chart.ts';
import { resultsOf, type Tried } from '../study/premises.ts';
import type { Price } from '../study/price.ts';
import { abilities, allExact, duelMethod, roughly, verb } from './phrases.ts';
import { rangeOf, whereOf } from './range.ts';
import { type Answer, type Block, note, text } from './section.ts';

/** A price is called fair while the chance stays within this many points of even. */
const FAIR = 5;
/** A rise from one count of abilities to the next that makes the average misleading. */
const CLIFF = 0.15;

export function priceOf({ value }: Figure): 'fair' | 'too high' | 'a bargain' {
  // As it is shown, so that one figure never gets two verdicts.
  if (Math.abs(Math.round(value * 100) - 50) <= FAIR) return 'fair';
  return value < 0.5 ? 'too high' : 'a bargain';
}

export function priceRange<Result>(tried: Tried<Result>, chanceOf: (result: Result) => Figure): string {
  const price = (result: Result): string => priceOf(chanceOf(result));
  const range = rangeOf(
    tried,
    (result) => (price(result) === price(tried.usual) ? null : price(result)),
    (result) => roughly(chanceOf(result).value),
    { lead: capitalised(price(tried.usual)) },
  );
  return allExact(resultsOf(tried).map(chanceOf))
    ? range
    : `${range} Some or all of that is simulated, short of best play.`;
}

export const fairness: string = `Fair means within ${FAIR} points of even against a twin with the same XP.`;

export function answerPrice(price: Price): Answer {
  const { rules, surcharge, levelsBehind, swordsmen, scholars, extremes } = price;
  const chances = resultsOf(swordsmen).map(({ value }) => value);
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  const steady = new Set(resultsOf(swordsmen).map(priceOf)).size === 1;
  const asAssumed = `${priceOf(swordsmen.usual)} (${roughly(swordsmen.usual.value)})`;
  const beyond = extremes.filter(({ chance }) => chance.value < least - 0.01 || chance.value > most + 0.01);
  const base = rules.experienceBase;
  return {
    verdict: steady
      ? `For a swordsman the XP price is ${priceOf(swordsmen.usual)}: they beat a plain twin with the same XP in ${roughly(swordsmen.usual.value)} of duels.`
      : `It turns on the assumptions. A psionic swordsman beats a plain twin with the same XP in ${roughly(least)} to ${roughly(most)} of duels, and as assumed the price is ${asAssumed}.`,
    range: priceRange(swordsmen, (chance) => chance),
    advice: adviceOn(swordsmen),
    blocks: [
      text(
        'Any class can be psionic, so the test is between twins, of whom one accepted psionics and one declined.',
        `Accepting adds ${Number(surcharge.toFixed(1))} on average to an Experience Base of ${base}, so each level takes ${roughly(surcharge / base)} more XP.`,
        levelsBehind >= 0.05 &&
          `While the plain twin is at level ${swordsmen.premise.level}, the psionic is ${levelsBehind.toFixed(1)} levels behind on average.`,
      ),
      { kind: 'chart', chart: twinsChart(price) },
      text(
        ...beyond.map(
          ({ changes, chance }) =>
            `${capitalised(listed(changes.map((each) => whereOf(each))))}, all at once, the psionic swordsman wins ${roughly(chance.value)}.`,
        ),
        'The price is the same for every class, but the weapon that a mode must improve on is not.',
        `For a scholar with a staff it is ${priceOf(scholars.usual)} (${roughly(scholars.usual.value)}).`,
        priceRange(scholars, (chance) => chance),
      ),
      ...cliffOf(price),
      note(
        fairness,
        'It gives no credit for the abilities themselves or for fighting crowds, which the price also buys.',
      ),
    ],
  };
}

function adviceOn({ usual, variants }: Tried<Figure>): string {
  const turning = variants.filter(({ result }) => priceOf(result) !== priceOf(usual));
  const rulings = (['roundSeconds', 'freeMove'] as const)
    .filter((ruling) => turning.some(({ assumption }) => assumption === ruling))
    .map((ruling) => settings[ruling].label.toLowerCase());
  const change = { fair: 'Leave the price', 'too high': 'Charge less XP', 'a bargain': 'Charge more XP' }[
    priceOf(usual)
  ];
  if (rulings.length === 0) return `${change}.`;
  return `${change}, and state the ${listed(rulings)} in the rules, since the verdict turns on ${verb(rulings, 'it', 'them')}.`;
}

/** The step between counts of abilities that moves the fight most, if it is a large one. */
function cliffOf({ gifts, swordsmen }: Price): Block[] {
  const steps = gifts.slice(1).map((after, index) => ({ before: gifts[index]!, after }));
  const rise = ({ before, after }: (typeof steps)[number]): number => after.chance.value - before.chance.value;
  const [step] = steps.filter((each) => rise(each) > CLIFF).sort((a, b) => rise(b) - rise(a));
  if (!step) return [];
  const { before, after } = step;
  const y = { title: "The psionic's chance of winning", unit: 'chance' } as const;
  const figures = gifts.map(({ chance }) => chance);
  const chart: NumberedChart = {
    kind: 'lines',
    title: 'Swordsmen of the same level, by abilities',
    caption: `Both are of level ${swordsmen.premise.level}. ${duelMethod(allExact(figures))}`,
    x: { title: 'Abilities', unit: 'whole' },
    y,
    xs: gifts.map((gift) => gift.abilities),
    series: [{ name: y.title, figures }],
    reference: { value: 0.5, label: 'Even' },
  };
  return [
    text(
      `The average hides a lottery. At the same level, the psionic twin wins ${roughly(before.chance.value)} of duels with ${abilities(before.abilities)}, and ${roughly(after.chance.value)} with ${after.abilities}, so no one price fits both.`,
    ),
    { kind: 'chart', chart },
  ];
}

function twinsChart({ swordsmen, scholars }: Price): NamedChart {
  const series = [
    { name: 'Swordsmen', figures: resultsOf(swordsmen) },
    { name: 'Scholars', figures: resultsOf(scholars) },
  ];
  return {
    kind: 'bars',
    title: 'Twins with the same XP',
    caption: `The psionic has as many abilities as careers give, lucky and unlucky alike. ${duelMethod(allExact(series.flatMap(({ figures }) => figures)))}`,
    namesTitle: 'Assumption',
    names: ['As assumed', ...swordsmen.variants.map((each) => capitalised(whereOf(each)))],
    measure: { title: "The psionic's chance of winning", unit: 'chance' },
    series,
  };
}
