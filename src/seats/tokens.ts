import { midSentence } from '../base/words.ts';
import { isCharacter } from '../files/campaign/campaign.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { Point } from '../rules/state/state.ts';
import type { Standing, Standings } from '../rules/steps/standing.ts';
import { marked } from '../text/modes.ts';

/** How a side is drawn: 0 for the party, and 1 to 4 for the others in turn. */
type SideColor = number;

/** What a token looks like. */
export interface Badge {
  readonly initials: string;
  readonly sideColor: SideColor;
  readonly out: boolean;
  readonly hidden: boolean;
}

/** All that the map is told about someone. */
export interface Token extends Badge {
  readonly id: string;
  readonly name: string;
  readonly at: Point;
  readonly acting: boolean;
  /** By name, those that cost turns first. */
  readonly conditions: readonly string[];
  readonly aura: { readonly mode: string; readonly radius: number } | null;
}

/** "PA" for Pale Abbot, "Il" for Ilsa, "C12" for Cultist 12. Ghoul 1 is "Gh1" if it comes after Goblin 1. */
export function initialsOf(names: readonly string[]): string[] {
  const stems = new Map<string, string>();
  const taken = new Set<string>();
  return names.map((name) => {
    const words = (name.match(/[\p{L}\p{N}]+/gu) ?? [name]).map((word) => [...word]);
    const number = words.length > 1 && /^\d{1,3}$/.test(words.at(-1)!.join('')) ? words.pop()!.join('') : '';
    const kind = `${words.join(' ')}${number && '#'}`;
    if (!stems.has(kind)) {
      const [first = '', ...later] = words.flat();
      const seconds = [...(number ? [''] : []), ...(words.length > 1 ? [words.at(-1)![0]!] : []), ...later];
      const choices = seconds.map((second) => first + second);
      const stem = choices.find((each) => !taken.has(each.toUpperCase())) ?? choices[0] ?? first;
      stems.set(kind, stem);
      taken.add(stem.toUpperCase());
    }
    return stems.get(kind)! + number;
  });
}

/** Everyone's badge, by id. */
export function badgesOf(
  everyone: readonly Pick<Standing, 'id' | 'name' | 'side' | 'out' | 'hidden'>[],
): Map<string, Badge> {
  const others = [...new Set(everyone.filter((each) => !isCharacter(each)).map(({ side }) => side))];
  const colorOf = (side: string): SideColor => (others.includes(side) ? 1 + (others.indexOf(side) % 4) : 0);
  const initials = initialsOf(everyone.map(({ name }) => name));
  return new Map(
    everyone.map(({ id, side, out, hidden }, place) => [
      id,
      { initials: initials[place]!, sideColor: colorOf(side), out, hidden },
    ]),
  );
}

export function actingId({ order }: Standings): string | undefined {
  return order.find(({ status }) => status === 'acting')?.id;
}

export function tokensOf(rules: Ruleset, table: Standings): Token[] {
  const acting = actingId(table);
  const badges = badgesOf(table.combatants);
  return table.combatants.flatMap((combatant) => {
    const { id, name, at, absent, defense } = combatant;
    if (!at || absent) return [];
    const mode = rules.defenseModes.find((each) => each.name === defense);
    const aura = mode && mode.radius > 0 ? { mode: marked(rules, mode.name), radius: mode.radius } : null;
    const conditions = (combatant.out ? [] : combatant.conditions)
      .toSorted((a, b) => Number(b.losesTurns ?? false) - Number(a.losesTurns ?? false))
      .map((each) => midSentence(each.name));
    return { ...badges.get(id)!, id, name, at, acting: id === acting, conditions, aura };
  });
}
