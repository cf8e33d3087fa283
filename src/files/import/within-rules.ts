import { findNamed, quote } from '../../base/names.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { type CombatantInput, newCombatant } from '../../rules/state/sheet.ts';
import { fitted } from '../scenario/fitted-sheet.ts';
import { portableInput } from '../scenario/writer.ts';
import type { Remarks } from './remarks.ts';

/** A sheet that may have been written under other rules, less whatever these have no place for. Each loss is told. */
export function withinRules(rules: Ruleset, sheet: CombatantInput, remarks: Pick<Remarks, 'leave'>): CombatantInput {
  const { modes, defense, maintaining, tactic, ...rest } = sheet;
  if (!modes && !defense && !maintaining && typeof tactic !== 'object') return sheet;
  const fit = fitted(rules, sheet);
  const kept = namesIn(fit);
  const lost = namesIn(sheet).filter(
    ({ use, name }) =>
      !findNamed(
        kept.filter((each) => each.use === use),
        name,
      ),
  );
  if (lost.length === 0) return sheet;
  for (const { use, name } of lost) remarks.leave(`These rules do not allow ${quote(name)} ${use}, so it is left out.`);
  return {
    ...rest,
    ...(modes && { modes: fit.modes }),
    ...(fit.defense && { defense: fit.defense }),
    ...(maintaining && { maintaining: fit.maintaining }),
    ...(tactic && { tactic: fit.tactic }),
  };
}

/** The combatant whom `sheet` gives under the rules `from`, as a sheet for the rules `to`. */
export function carriedOver(
  sheet: CombatantInput,
  from: Ruleset,
  to: Ruleset,
  remarks: Pick<Remarks, 'leave'>,
): CombatantInput {
  return fitted(to, withinRules(to, portableInput(from, newCombatant(from, '', sheet)), remarks));
}

function namesIn({ modes, defense, maintaining, tactic }: CombatantInput): { use: string; name: string }[] {
  const uses = {
    'as a mode': modes,
    'as the defense that is up': defense,
    'to be maintained': maintaining?.map((each) => (typeof each === 'string' ? each : each.ability)),
    'in a tactic': typeof tactic === 'object' ? [tactic.attack ?? [], tactic.defense ?? []].flat() : undefined,
  };
  return Object.entries(uses).flatMap(([use, names = []]) => [names].flat().map((name) => ({ use, name })));
}
