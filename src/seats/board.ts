import { midSentence } from '../base/words.ts';
import { isCharacter } from '../files/campaign/campaign.ts';
import type { Standing } from '../rules/steps/standing.ts';
import { conditionsOf } from '../text/actions.ts';
import type { Sight } from './sight.ts';
import { actingId, badgesOf, tokensOf } from './tokens.ts';
import type { Board, Margins, Seen } from './view.ts';

export function boardOf({ rules, known, table, met }: Sight): Board {
  // A foe's condition shows if it costs turns or was seen to come on.
  const combatants = table.combatants.map((each) => {
    const told = met.get(each.id)!.conditions;
    if (isCharacter(each)) return each;
    return { ...each, conditions: each.conditions.filter(({ name, losesTurns }) => losesTurns || told.includes(name)) };
  });
  const acting = actingId(table);
  const badges = badgesOf(combatants);
  const byId = new Map(combatants.map((each) => [each.id, each]));
  const order = (table.round === null ? combatants : table.order).map(({ id }): Seen => {
    const each = byId.get(id)!;
    return {
      id,
      name: each.name,
      badge: badges.get(id)!,
      acting: id === acting,
      words: isCharacter(each) ? conditionsOf(each) : foeInWords(each),
      numbers: isCharacter(each) ? marginsOf(each) : null,
    };
  });
  const round = table.round && Math.max(known.round, table.round);
  return { round, order, tokens: tokensOf(rules, { ...table, combatants }), log: known.log };
}

export function marginsOf({ hp, maxHp, psionicDamage, margin, coma, down, psionicAC }: Standing): Margins {
  return { hp, maxHp, psionicDamage, margin, coma, down, psionicAC };
}

function foeInWords({ hp, maxHp, psionicDamage, coma, down, conditions }: Standing): string[] {
  if (down) return ['down'];
  if (coma) return ['in a coma'];
  return [
    hp === maxHp ? 'unhurt' : byShare(1 - hp / maxHp, 'hurt', 'badly hurt', 'barely standing'),
    psionicDamage > 0 && byShare(psionicDamage / hp, 'shaken', 'reeling', 'close to breaking'),
    ...conditions.map(({ name }) => midSentence(name)),
  ].filter((word) => word !== false);
}

function byShare(lost: number, some: string, half: string, most: string): string {
  return lost < 0.5 ? some : lost < 0.75 ? half : most;
}
