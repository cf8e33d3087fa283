// The one copy of the game that the player window is given. It is built field by field, never by leaving things
// out, so whatever is added to the game later stays secret until it is named here.

import { midSentence } from '../../base/words.ts';
import { isCharacter } from '../../files/campaign/campaign.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { State } from '../../rules/state/state.ts';
import { type Standing, standings } from '../../rules/steps/standing.ts';
import { takeStep } from '../../rules/steps/take-step.ts';
import { conditionsOf } from '../../text/modes.ts';
import { actingId, type Badge, badgesOf, type Token, tokensOf } from '../map/tokens.ts';
import { type Happening, playerLog, type Telling } from './player-log.ts';
import { publicNames } from './public-names.ts';

export interface Seen {
  readonly id: string;
  readonly name: string;
  readonly badge: Badge;
  readonly acting: boolean;
  readonly words: readonly string[];
  /** The party's own figures. Null for a foe. */
  readonly numbers: Pick<Standing, 'hp' | 'maxHp' | 'psionicDamage' | 'margin' | 'coma' | 'down' | 'psionicAC'> | null;
}

export interface PlayerView {
  readonly round: number | null;
  readonly list: readonly Seen[];
  readonly tokens: readonly Token[];
  readonly log: readonly Telling[];
}

/**
 * The game as it would stand if the hidden and the absent had left it. So no aura of theirs counts, and while one of
 * them acts, the marker is already on whoever the players expect next.
 */
export function playerView(rules: Ruleset, state: State, entries: readonly Happening[]): PlayerView {
  // That may open the next round early, and its initiative is not ours to roll.
  const scene = new Scene({ ...rules, initiativeRoll: 'once' }, state);
  const unseen = state.combatants.filter(({ hidden, absent }) => hidden || absent);
  const early = takeStep(scene, { do: 'remove', target: unseen.map(({ id }) => id) }).events.filter(
    ({ type }) => type === 'round',
  );
  const left = scene.save();
  const names = publicNames(left.combatants, unseen);
  const table = standings(rules, {
    ...left,
    combatants: left.combatants.map((each) => ({ ...each, name: names.get(each.id)! })),
  });
  const { round, order, combatants } = table;
  const acting = actingId(table);
  const badges = badgesOf(combatants);
  const ids = (round === null ? combatants : order).map(({ id }) => id);
  const list = ids.map((id): Seen => {
    const each = combatants.find((combatant) => combatant.id === id)!;
    const { name, hp, maxHp, psionicDamage, margin, coma, down, psionicAC } = each;
    return {
      id,
      name,
      badge: badges.get(id)!,
      acting: id === acting,
      words: isCharacter(each) ? conditionsOf(each) : foeInWords(withConditionsOnShow(each)),
      numbers: isCharacter(each) ? { hp, maxHp, psionicDamage, margin, coma, down, psionicAC } : null,
    };
  });
  const party = new Set(state.combatants.filter(isCharacter).map(({ id }) => id));
  const tokens = tokensOf(rules, { ...table, combatants: combatants.map(withConditionsOnShow) });
  return { round, list, tokens, log: playerLog([...entries, { events: early }], names, party) };
}

/** Of a foe's conditions, only those that cost turns are plain to see. */
function withConditionsOnShow(each: Standing): Standing {
  return isCharacter(each) ? each : { ...each, conditions: each.conditions.filter(({ losesTurns }) => losesTurns) };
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
