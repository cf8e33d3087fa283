import type { Game } from '../files/campaign/game.ts';
import { ifKnowable, type Odds, oddsBetween } from '../lab/odds.ts';
import { ordinary } from '../rules/mechanics/action.ts';
import { Scene } from '../rules/state/scene.ts';
import { type Combatant, emptyState } from '../rules/state/state.ts';
import { whyNotAct } from '../rules/steps/legality.ts';
import { standings } from '../rules/steps/standing.ts';
import { inSight } from './acquaintance.ts';
import { OUT_OF_THE_SCENE } from './allowed.ts';
import { boardOf } from './board.ts';
import { choicesOf, type OddsAgainst } from './choices.ts';
import { sheetOf } from './sheet.ts';
import { characterAt, momentOf, type Sight, sightOf } from './sight.ts';
import type { Board, OwnView, Seat, View, ViewOptions } from './view.ts';

export const watcher: Seat = { character: null };

const boards = new WeakMap<Sight, Board>();

/** All that this seat may see, and all that it may choose from. */
export function viewFor(game: Game, seat: Seat, options: ViewOptions = {}): View {
  const sight = sightOf(game);
  if (!boards.has(sight)) boards.set(sight, boardOf(sight));
  const character = characterAt(sight, seat);
  return { ...boards.get(sight)!, moment: momentOf(sight), you: character ? ownView(sight, character, options) : null };
}

/** Those whom a player may sit down to play. */
export function charactersOf(game: Game): { id: string; name: string }[] {
  return sightOf(game).characters.flatMap(({ id, name, hidden }) => (hidden ? [] : { id, name }));
}

function ownView(sight: Sight, character: Combatant, options: ViewOptions): OwnView {
  const { rules, apparent } = sight;
  const { coneAngle, coneShortRange, coneMediumRange, coneShortMultiplier, coneLongMultiplier } = rules;
  const cones = { coneAngle, coneShortRange, coneMediumRange, coneShortMultiplier, coneLongMultiplier };
  const among = inSight(character) ? sight.table : standings(rules, { ...emptyState, combatants: [character] });
  const sheet = sheetOf(rules, among.combatants.find(({ id }) => id === character.id)!);
  if (!inSight(character)) return { sheet, why: OUT_OF_THE_SCENE, choices: [], cones };
  const scene = new Scene(rules, apparent);
  const by = scene.find(character.id);
  const why = whyNotAct(scene, by)?.message ?? null;
  return { sheet, why, choices: choicesOf(scene, by, oddsIn(sight, options)), cones };
}

export function oddsIn({ rules, actual }: Sight, options: ViewOptions): OddsAgainst {
  if (!options.odds) return () => null;
  const against = new Map<string, Odds | undefined>();
  let scene: Scene | undefined;
  const workOut = (by: string, target: string): Odds | undefined =>
    ifKnowable(() => {
      scene ??= new Scene(rules, actual);
      return oddsBetween(scene, scene.find(by), scene.find(target), ordinary);
    });
  const rounded = (chance: number): number => Number(chance.toPrecision(4));
  return (by, plan, { sheet: { id } }) => {
    if (!against.has(id)) against.set(id, workOut(by.sheet.id, id));
    const { modes, weapon, actions } = against.get(id) ?? {};
    const among = plan.step === 'attack' ? modes : actions;
    const found = plan.step === 'strike' ? weapon : among?.find(({ name }) => name === plan.name);
    return found ? { hit: rounded(found.hit), coma: rounded(found.coma), out: rounded(found.out) } : null;
  };
}
