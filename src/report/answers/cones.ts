import { capitalised, counted, listed } from '../../base/words.ts';
import type { NumberedChart } from '../charts/chart.ts';
import type { Table } from '../charts/table.ts';
import { sampling } from '../study/contest.ts';
import { CONE_SIZES, type Cone, type ConeBand } from '../study/groups.ts';
import { matters } from '../study/worth.ts';
import { pointsOf, simulated } from './phrases.ts';
import { type Block, prose, text } from './section.ts';

function bandName({ band, feet }: ConeBand): string {
  return band === 'long' ? 'at long range' : `${band === 'short' ? 'within' : 'out to'} ${feet} ft`;
}

export function coneVerdict({ mode, bands }: Cone): string {
  if (mode.cost === 0) return `${mode.name} is free, so it has no cost to repay.`;
  const counts = bands.flatMap((band) => (band.psionics.repays === null ? [] : { band, repays: band.psionics.repays }));
  if (counts.length === 0) return `${mode.name} cannot harm a psionic of its user's own rank, however many it catches.`;
  const each = counts.map(
    ({ band, repays }, index) => `${index === 0 ? counted(repays, 'psionic foe') : repays} ${bandName(band)}`,
  );
  const wins = bands.flatMap((band) => {
    const size = CONE_SIZES[band.worths?.findIndex(matters) ?? -1];
    return size === undefined ? [] : `${size} ${bandName(band)}`;
  });
  return prose(
    `To repay its ${mode.cost} HP, ${mode.name} must catch ${listed(each, 'or')}.`,
    wins.length > 0 && `To win more fights than the other attacks would, it needs ${listed(wins, 'or')}.`,
  );
}

export function coneBlocks(cone: Cone): Block[] {
  const { mode, bands, mobs } = cone;
  const played = bands.filter(({ worths }) => worths !== null);
  const [early, late] = mobs as [Cone['mobs'][number], Cone['mobs'][number]];
  const mob = (worth: typeof early): string =>
    `${matters(worth) ? `adds ${pointsOf(worth)}` : 'shows no clear gain'} against ${worth.foes}`;
  return [
    { kind: 'heading', text: mode.name },
    text(
      'A cone repays its cost when the harm that it should do, misses counted, comes to the hit points that it takes.',
      'That is a low bar, since the turn could have gone on another attack. To outdo the best attack on one target, it must come out ahead once the cost of each is taken off.',
    ),
    { kind: 'table', title: `Targets that ${mode.name} must catch, when it has just arrived`, table: coneTable(bands) },
    text(
      'Those sums take no account of conditions, nor that harm spread thin is slow to fell anyone, so whole fights between teams of psionics were played too.',
      ...played.map(bandFinding),
    ),
    text(
      `Against a packed mob of first-level swordsmen, enough to trouble a lone psionic, it ${mob(early)} of them when it arrives, and ${mob(late)} with every mode to hand.`,
    ),
    { kind: 'chart', chart: coneChart(cone, played) },
  ];
}

function bandFinding(band: ConeBand): string {
  const first = band.worths!.findIndex(matters);
  const where = capitalised(bandName(band));
  if (first < 0) return `${where} it shows no clear gain even with ${CONE_SIZES.at(-1)} foes in the cone.`;
  return `${where} it ${first === 0 ? 'already' : 'first'} shows a clear gain with ${CONE_SIZES[first]} foes in the cone: ${pointsOf(band.worths![first]!)}.`;
}

function coneTable(bands: readonly ConeBand[]): Table {
  const kinds = [
    ['psionics', 'Psionics'],
    ['others', 'Ordinary foes'],
  ] as const;
  return {
    columns: [
      { heading: 'Targets' },
      { heading: 'Harm to each', unit: 'number' },
      { heading: 'To repay', unit: 'whole' },
      { heading: 'To outdo', unit: 'whole' },
    ],
    rows: kinds.flatMap(([kind, name]) =>
      bands.map((band) => [`${name} ${bandName(band)}`, band[kind].harm, band[kind].repays, band[kind].outdoes]),
    ),
  };
}

function coneChart({ mode }: Cone, played: readonly ConeBand[]): NumberedChart {
  return {
    kind: 'lines',
    title: `What ${mode.name} is worth between teams of psionics`,
    caption: `Two teams of the same size and level. One psionic has the mode, with every foe in the cone and no ally. ${simulated(sampling.groupTrials)}`,
    x: { title: 'Foes in the cone at the start', unit: 'whole' },
    y: { title: 'Points added to the chance of winning', unit: 'points' },
    xs: CONE_SIZES,
    series: played.map((band) => ({ name: capitalised(bandName(band)), figures: band.worths! })),
  };
}
