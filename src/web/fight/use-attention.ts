import { useState } from 'react';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { actingId } from '../../seats/tokens.ts';
import { useTable } from '../store/table.ts';
import { useTurnState } from './use-turn-state.ts';

/** Whom the GM is dealing with. None of it is saved or undone. */
export interface Attention {
  /** Whose turn it is or, outside a fight, whoever the GM has called on. */
  readonly actor: Standing | undefined;
  /** Whom the actor could attack: the likeliest first. */
  readonly targets: readonly Standing[];
  readonly target: Standing | undefined;
  /** Whom the actor would heal or help. Each turn starts with themselves. */
  readonly friend: Standing | undefined;
  /** Those whom the GM's tools apply to, the latest last. */
  readonly picked: readonly Standing[];
  /** Picking one of the actor's foes alone also makes them the target, and an ally the friend. */
  pick(id: string, adding: boolean): void;
  unpick(): void;
  setTarget(id: string): void;
  setFriend(id: string): void;
  callOn(id: string): void;
}

export function useAttention(): Attention {
  const { rules, standings } = useTable();
  const [pickedIds, setPickedIds] = useState<readonly string[]>([]);
  const [calledOn, callOn] = useState('');
  /** Each actor's last target, as they stood when chosen. */
  const [chosen, setChosen] = useState<Readonly<Record<string, Standing>>>({});

  const find = (id: string | undefined): Standing | undefined => standings.combatants.find((each) => each.id === id);
  const actor = find(standings.round === null ? calledOn : actingId(standings));
  const targets = actor ? likeliestFirst(rules, actor, standings.combatants) : [];
  const [friendId, setFriend] = useTurnState(actor?.id, '');
  const last = actor && chosen[actor.id];
  const setTarget = (id: string): void => actor && setChosen({ ...chosen, [actor.id]: find(id)! });
  return {
    actor,
    targets,
    target: targets.find(({ id, out }) => id === last?.id && (!out || last.out)) ?? targets[0],
    friend: targets.find(({ id }) => id === friendId) ?? actor,
    picked: pickedIds.flatMap((id) => find(id) ?? []),
    pick(id, adding): void {
      if (adding) setPickedIds(pickedIds.includes(id) ? pickedIds.filter((each) => each !== id) : [...pickedIds, id]);
      else setPickedIds([id]);
      if (!adding) (find(id)?.side === actor?.side ? setFriend : setTarget)(id);
    },
    unpick: () => setPickedIds([]),
    setTarget,
    setFriend,
    callOn,
  };
}

/** Nearest first, but with allies last, and before them the fallen, the hidden and whoever has no mind to attack. */
function likeliestFirst(rules: Ruleset, actor: Standing, everyone: readonly Standing[]): Standing[] {
  const rank = ({ side, out, hidden, mindless }: Standing): number =>
    8 * Number(side === actor.side) +
    4 * Number(out) +
    2 * Number(hidden) +
    Number(mindless && actor.attackModes.length > 0);
  const feet = ({ at }: Standing): number => distanceBetween(rules, actor.at, at);
  return everyone
    .filter((each) => each !== actor && !each.absent)
    .sort((a, b) => rank(a) - rank(b) || feet(a) - feet(b));
}

/** The item `by` places on from `current`, going round the ends. */
export function cycled<Item>(items: readonly Item[], current: Item | undefined, by: 1 | -1): Item | undefined {
  const index = current === undefined ? -1 : items.indexOf(current);
  return items.at(index < 0 ? Math.min(0, by) : (index + by) % items.length);
}
