import { mage } from '../study/builds.ts';
import type { Casters } from '../study/casters.ts';
import { resultsOf } from '../study/premises.ts';
import { allExact, chanceCell, duelMethod, nights, nightsCell, roughly } from './phrases.ts';
import { fairness, priceOf, priceRange } from './price.ts';
import { rangeTable } from './range.ts';
import { type Answer, note, prose, table, text } from './section.ts';

export function answerCasters({ twins, sameLevel, burdens }: Casters): Answer {
  const { chance, byMode } = twins.usual;
  const { level, hp, actions } = mage(twins.premise.level);
  const spell = actions.at(-1)!;
  const fresh = burdens[0]!;
  const burdened = burdens.find(({ casts }) => casts < fresh.casts)!;
  const figures = [...resultsOf(twins), sameLevel, ...burdens].map((each) => each.chance);
  const advice = {
    fair: 'Leave the price for casters.',
    'too high': 'Charge casters less XP, or tell their players to decline.',
    'a bargain': 'Charge casters more XP.',
  };
  return {
    verdict: prose(
      `For a mage the XP price is ${priceOf(chance)}: they beat a plain twin in ${roughly(chance.value)} of duels.`,
      `A mage with ${burdened.damage} psionic damage loses ${fresh.casts - burdened.casts} of ${fresh.casts} great spells, and needs ${nights(burdened.nights)} to heal.`,
    ),
    range: priceRange(twins, (bout) => bout.chance),
    advice: advice[priceOf(chance)],
    blocks: [
      { kind: 'heading', text: 'A caster who has psionics' },
      text(
        'Spells and modes are both paid for in hit points, so a mode gives a mage another way to spend the same margin, and no more to spend.',
        `A psionic mage makes ${roughly(byMode)} of their attacks with modes, and beats a plain mage of the same level in ${roughly(sameLevel.chance.value)} of duels.`,
        `With the same XP that is ${roughly(chance.value)}.`,
      ),
      rangeTable('A psionic mage against a plain one with the same XP', twins, ['Wins', 'Attacks by mode'], (bout) => [
        chanceCell(bout.chance),
        roughly(bout.byMode),
      ]),
      { kind: 'heading', text: 'A caster who has been hit by them' },
      text(
        'A mage who spends hit points down past their psionic damage falls into a coma, so each point of it is a point of spells that cannot be cast.',
        'Wounds and spent spells come back in one night. This does not.',
      ),
      table(
        `A level ${level} mage with ${hp} HP, who wakes with psionic damage`,
        [
          { heading: 'Psionic damage', unit: 'whole' },
          { heading: `Casts of ${spell.name}, at ${spell.cost} HP`, unit: 'whole' },
          { heading: 'Beats an unhurt twin', unit: 'number' },
          { heading: 'Nights to heal', unit: 'number' },
        ],
        burdens.map((each) => [each.damage, each.casts, chanceCell(each.chance), nightsCell(each.nights)]),
      ),
      note(
        duelMethod(allExact(figures)),
        fairness,
        'The spells are our own, and weaker ones would leave modes more room.',
      ),
    ],
  };
}
