import { modesChart, psionicChanceChart } from '../charts/lab-charts.ts';
import { MIND, mostAbilities } from '../study/builds.ts';
import { type Arrival, atTable, CAMPAIGN_LEVEL, LAST_LEVEL, PLAYERS, type Rarity } from '../study/rarity.ts';
import { abilities, oneIn, roughly } from './phrases.ts';
import { type Answer, prose, text } from './section.ts';

/** A mode that fewer psionics than this have by the end of a campaign is all but unseen. */
const UNSEEN = 0.1;

export function answerRarity({ rules, anyone, leastMind, commonDC, typical, arrivals }: Rarity): Answer {
  const last = arrivals.at(-1)!;
  const [inCampaign, ever] = last.heldByAnyone.map((chance) => (chance > 0 ? oneIn(chance) : 'none'));
  const rarest =
    last.unlock === 0 ? 'everyone has every mode' : `${inCampaign} will have ${last.name} by level ${CAMPAIGN_LEVEL}`;
  return {
    verdict:
      anyone === 0
        ? 'No character rolled on 3d6 can pass the psionic check.'
        : `Of newly rolled characters, ${oneIn(anyone)} can be psionic, and ${rarest}.`,
    range: prose(
      'Holds for MIND rolled on 3d6, however fights are run.',
      ever !== inCampaign && `By level ${LAST_LEVEL}, ${ever} will have it.`,
    ),
    advice:
      prose(
        commonDC < rules.psionicDC &&
          `For a psionic at half of all tables, make the check ${commonDC} in place of ${rules.psionicDC}.`,
        last.possible > 0 && last.held[0] < UNSEEN && `Give ${last.name} to a villain.`,
      ) || 'Leave the check.',
    blocks: [
      text(
        anyone > 0 && `Of tables with ${PLAYERS} characters, ${roughly(atTable(anyone))} could start with a psionic.`,
        leastMind !== null && `The check can be passed from MIND ${leastMind} up.`,
        `With MIND ${MIND} the chance is ${roughly(typical.psionic)}.`,
        `A psionic with that score starts play with no ability ${roughly(typical.levels[0]!.abilities[0]!)} of the time,`,
        `and has ${typical.levels[CAMPAIGN_LEVEL - 1]!.meanAbilities.toFixed(1)} on average by level ${CAMPAIGN_LEVEL}.`,
      ),
      { kind: 'chart', chart: psionicChanceChart(rules) },
      text(storyOf(last, mostAbilities(rules))),
      { kind: 'chart', chart: modesChart(rules, typical) },
    ],
  };
}

function storyOf({ name, unlock, possible, level, held }: Arrival, most: number): string {
  if (possible === 0) return `${name} takes ${abilities(unlock)}, and nobody can manifest more than ${most}.`;
  return prose(
    `${name} takes ${abilities(unlock)}, and ${roughly(possible)} of psionics roll a maximum that allows it.`,
    level !== null && `With MIND ${MIND}, half of those have it by level ${level}.`,
    `Of all psionics with that score, ${roughly(held[0])} have it by level ${CAMPAIGN_LEVEL}.`,
  );
}
