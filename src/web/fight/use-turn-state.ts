import { useState } from 'react';
import { useTable } from '../store/table.ts';

/** State that is forgotten once the turn moves on, so that one combatant never inherits another's. */
export function useTurnState<Value>(actorId: string | undefined, initial: Value): [Value, (value: Value) => void] {
  const turn = `${useTable().standings.round} ${actorId}`;
  const [held, hold] = useState({ turn, value: initial });
  if (held.turn !== turn) hold({ turn, value: initial });
  return [held.turn === turn ? held.value : initial, (value) => hold({ turn, value })];
}
