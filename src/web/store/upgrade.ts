// Where in the browser's records the things that migrations change are to be found.

import { inEach, inFields, type Json, type Upgrade } from '../../files/campaign/migrations.ts';

function upgradePatch(upgrade: Upgrade): (patch: Json) => Json {
  const splice = (part: string): Json => inFields({ adds: (items) => upgrade.parts({ [part]: items })[part] });
  return (patch) => inFields({ foes: splice('foes'), encounters: splice('encounters') })(upgrade.parts(patch));
}

/** The new value of a record, for each store that has any to change. */
export function upgradeRecords(upgrade: Upgrade): Record<'parts' | 'changes' | 'log', (record: Json) => Json> {
  const patch = upgradePatch(upgrade);
  return { parts: upgrade.parts, changes: inFields({ undo: patch, redo: patch }), log: upgrade.log };
}

export function upgradeMoves(upgrade: Upgrade, moves: Json): Json {
  const patch = upgradePatch(upgrade);
  const action = inFields({ undo: patch, entry: (entry) => upgrade.log([entry])[0] });
  return inEach(inFields({ patch, action }))(moves);
}
