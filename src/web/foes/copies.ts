import { kindOf, numberedName } from '../../base/names.ts';
import { listed } from '../../base/words.ts';
import { parseDice } from '../../dice/notation.ts';
import { type Roller, rollDice } from '../../dice/roller.ts';
import type { Foe } from '../../files/campaign/campaign.ts';
import { hitPointsFrom } from '../../rules/mechanics/character.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';

/** One of a kind of foe, with its own hit points. */
export function rollCopy({ sheet, hitDice }: Foe, roller: Roller): CombatantInput {
  if (hitDice === undefined) return sheet;
  const hp = hitPointsFrom(rollDice(roller, parseDice(hitDice), 'hit points', sheet.name));
  return { ...sheet, hp, maxHp: hp };
}

/**
 * Numbers newcomers on from the highest of their kind. A free number is kept, and so is a name that has none
 * if nobody of that kind is there already and no other newcomer has it.
 */
export function numbered(newcomers: readonly CombatantInput[], namesInUse: readonly string[]): CombatantInput[] {
  const kinds = new Map<string, { count: number; highest: number }>();
  const note = (name: string, unnumbered: number): void => {
    const { kind, number } = kindOf(name);
    const { count = 0, highest = 0 } = kinds.get(kind) ?? {};
    const isRival = unnumbered > 0 || number === null;
    kinds.set(kind, { count: count + Number(isRival), highest: Math.max(highest, number ?? unnumbered) });
  };
  for (const name of namesInUse) note(name, 1);
  for (const { name } of newcomers) note(name, 0);

  const taken = new Set(namesInUse);
  return newcomers.map((sheet) => {
    const { kind, number } = kindOf(sheet.name);
    const group = kinds.get(kind)!;
    const keeps = number === null ? group.count === 1 : !taken.has(sheet.name);
    const name = keeps ? sheet.name : numberedName(kind, ++group.highest);
    taken.add(name);
    return { ...sheet, name };
  });
}

/** "Choir of One and Barrow Hound ×2". */
export function headCount(kinds: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return listed([...counts].map(([kind, count]) => (count > 1 ? `${kind} ×${count}` : kind)));
}
