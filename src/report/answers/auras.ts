import { counted } from '../../base/words.ts';
import type { NumberedChart } from '../charts/chart.ts';
import { sampling } from '../study/contest.ts';
import { AURA_SIZES, type Aura, timesToCover } from '../study/groups.ts';
import { matters, SQUARE } from '../study/worth.ts';
import type { Study } from '../study.ts';
import { pointsOf, simulated } from './phrases.ts';
import { type Block, prose, text } from './section.ts';

export function auraVerdict({ worths: duels }: Study, { mode, worths }: Aura): string {
  if (matters(duels.find(({ name }) => name === mode.name)!.early))
    return `${mode.name} is worth raising with no ally at all.`;
  const first = worths.findIndex(matters);
  if (first < 0) return `${mode.name} shows no clear gain even with ${AURA_SIZES.at(-1)} allies.`;
  return `${mode.name} needs ${counted(AURA_SIZES[first]!, 'ally')} without psionics to be worth raising.`;
}

export function auraBlocks(study: Study): Block[] {
  const { rules, auras } = study;
  return [
    { kind: 'heading', text: 'Auras' },
    text(
      'An aura pays by the attack and not by the head: what counts is how often those under it are attacked, and how poor their own defense is.',
      rules.defenseCost === 'per-round' && 'Here it is paid for each round, so the attacks must all come in one round.',
    ),
    ...auras.map((aura) => text(auraFinding(aura))),
    { kind: 'chart', chart: auraChart(study) },
  ];
}

function auraFinding({ mode, attack, stops, worths }: Aura): string {
  const repaid = (harm: number): string =>
    mode.cost === 0 ? '' : `, which repays its ${mode.cost} HP in ${counted(timesToCover(mode.cost, harm), 'attack')}`;
  const first = worths[0]!;
  return prose(
    stops.others > 0
      ? `${mode.name} stops ${stops.others.toFixed(1)} harm from each ${attack} aimed at an ally without psionics${repaid(stops.others)}.`
      : `${mode.name} stops no harm from a psionic of its user's own rank.`,
    stops.others > 0 &&
      (stops.psionics > 0
        ? `For its user, or an ally as gifted, it stops ${stops.psionics.toFixed(1)}${repaid(stops.psionics)}.`
        : 'For its user, or an ally as gifted, it stops nothing that a free defense would not.'),
    matters(first) && `In whole fights, with one swordsman under it, it adds ${pointsOf(first)}.`,
    mode.radius < SQUARE &&
      `Its ${mode.radius} ft do not reach the next square of a ${SQUARE} ft grid, so allies must huddle.`,
  );
}

function auraChart({ auras, worths: duels }: Study): NumberedChart {
  return {
    kind: 'lines',
    title: 'What an aura is worth, by the allies under it',
    caption: `A psionic who has just gained the aura, with swordsmen of the same level, against as many psionics, whose hit points are set to make an even fight without it. With no ally it is a duel. ${simulated(sampling.groupTrials)}`,
    x: { title: 'Allies without psionics', unit: 'whole' },
    y: { title: 'Points added to the chance of winning', unit: 'points' },
    xs: [0, ...AURA_SIZES],
    series: auras.map(({ mode, worths }) => ({
      name: mode.name,
      figures: [duels.find(({ name }) => name === mode.name)!.early, ...worths],
    })),
  };
}
