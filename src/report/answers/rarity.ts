import { abilitiesChart, modesChart, psionicChanceChart } from '../charts/lab-charts.ts';
import type { Table } from '../charts/table.ts';
import { MIND, mostAbilities } from '../study/builds.ts';
import { type Arrival, LAST_LEVEL, type Rarity, USUAL_LEVEL } from '../study/rarity.ts';
import type { Study } from '../study.ts';
import { abilities, oneIn, roughly } from './phrases.ts';
import { prose, type Section, text } from './section.ts';

const PARTY = 5;

/** The last mode to arrive, which is the rarest. */
function lastIn({ arrivals }: Rarity): Arrival {
  return arrivals.at(-1)!;
}

export function rarityHeadline({ rarity }: Study): string {
  if (rarity.anyone === 0) return 'No character rolled on 3d6 can pass the psionic check.';
  const { name, heldByAnyone } = lastIn(rarity);
  const seen = heldByAnyone[0] > 0 ? `${oneIn(heldByAnyone[0])} will have` : 'none will have';
  return `Of newly rolled characters, ${oneIn(rarity.anyone)} can be psionic, and ${seen} ${name} by level ${USUAL_LEVEL}.`;
}

export function answerRarity(study: Study): Section {
  const { rules, rarity } = study;
  const { anyone, leastMind, typical, careers, arrivals } = rarity;
  const usual = typical.levels[USUAL_LEVEL - 1]!;
  return {
    id: 'rarity',
    question: 'How rare are psionics, and when does each mode arrive?',
    verdict: prose(
      anyone === 0
        ? rarityHeadline(study)
        : `Of new characters, ${oneIn(anyone)} can be psionic, so ${roughly(1 - (1 - anyone) ** PARTY)} of parties of ${PARTY} could start with one.`,
      lastVerdict(lastIn(rarity)),
    ),
    blocks: [
      text(
        leastMind !== null && `With MIND rolled on 3d6, the check can be passed from a score of ${leastMind} up.`,
        `With MIND ${MIND} the chance is ${roughly(typical.psionic)}.`,
        `A psionic with that score starts play with no ability ${roughly(typical.levels[0]!.abilities[0]!)} of the time,`,
        `and has ${usual.meanAbilities.toFixed(1)} on average by level ${USUAL_LEVEL}.`,
      ),
      { kind: 'chart', chart: psionicChanceChart(rules) },
      { kind: 'chart', chart: abilitiesChart(careers) },
      {
        kind: 'table',
        title: `When each mode arrives, for a psionic with MIND ${MIND}`,
        table: arrivalTable(arrivals),
      },
      {
        kind: 'note',
        text: `The roll for most abilities decides who can ever have a mode. The usual level is the one by which half of those have it; a dash means not by level ${LAST_LEVEL}.`,
      },
      { kind: 'chart', chart: modesChart(rules, typical) },
      { kind: 'heading', text: `Does anyone ever see ${lastIn(rarity).name}?` },
      text(lastStory(lastIn(rarity), mostAbilities(rules))),
    ],
  };
}

function lastVerdict({ name, possible, held: [usual] }: Arrival): string {
  if (possible === 0) return `Nobody can reach ${name}.`;
  if (usual === 0) return `No psionic can have ${name} by level ${USUAL_LEVEL}.`;
  const among = `${roughly(usual)} of psionics with MIND ${MIND} have it by level ${USUAL_LEVEL}.`;
  return `${name} is ${usual < 0.1 ? 'all but unseen among player characters' : 'within reach'}: ${among}`;
}

function lastStory({ unlock, possible, level, held, heldByAnyone }: Arrival, most: number): string {
  if (possible === 0) return `No. It takes ${abilities(unlock)}, and nobody can manifest more than ${most}.`;
  return prose(
    `It takes ${abilities(unlock)}, so it cannot come before level ${Math.max(1, unlock)}, and ${roughly(possible)} of psionics roll a maximum that allows it.`,
    level !== null && `With MIND ${MIND}, half of those have it by level ${level}.`,
    heldByAnyone[1] > 0 &&
      `Of all characters rolled, ${oneIn(heldByAnyone[1])} would have it if they lived to level ${LAST_LEVEL}.`,
    held[0] < 0.1 && 'If you want it at your table, give it to a villain.',
  );
}

function arrivalTable(arrivals: readonly Arrival[]): Table {
  return {
    columns: [
      { heading: 'Mode' },
      { heading: 'Abilities needed', unit: 'whole' },
      { heading: 'Can ever have it', unit: 'chance' },
      { heading: 'Usual level', unit: 'whole' },
    ],
    rows: arrivals.map(({ name, unlock, possible, level }) => [name, unlock, possible, level]),
  };
}
