import { limits } from '../../base/limits.ts';
import { fold } from '../../base/names.ts';
import { listed, possessive } from '../../base/words.ts';
import { parseDice } from '../../dice/notation.ts';
import { type Roller, rollDice } from '../../dice/roller.ts';
import type { Effect } from '../data/action.ts';
import { effectPlan } from '../data/plan.ts';
import { resolve, resolveArea } from '../mechanics/action.ts';
import { awardXp, becomePsionic, levelUp, psionicCheck } from '../mechanics/character.ts';
import { endCondition } from '../mechanics/conditions.ts';
import { defend } from '../mechanics/defense.ts';
import { landOnAll, THE_GM } from '../mechanics/effect.ts';
import { advance, move } from '../mechanics/geometry.ts';
import { checkFall, dealPsionicDamage, heal, healPsionicDamage, wound } from '../mechanics/harm.ts';
import { rest, sleep } from '../mechanics/recovery.ts';
import { addCombatants, editCombatants, removeCombatants, reorder } from '../mechanics/roster.ts';
import { endFight, keepFightMoving, pass, settleOrder, spendTurn, startFight, wait } from '../mechanics/turns.ts';
import { endUpkeep } from '../mechanics/upkeep.ts';
import type { Actor } from '../state/actor.ts';
import type { GameEvent } from '../state/events.ts';
import { Log } from '../state/log.ts';
import { lookUp, lookUpName, lookUpSides } from '../state/lookup.ts';
import { insist, refuse } from '../state/refusal.ts';
import type { Scene } from '../state/scene.ts';
import { TurnOrder } from '../state/turn-order.ts';
import { aimedAt, caughtBy, planFor, targetsOf } from './aiming.ts';
import { whyNotAdvance, whyNotAdvanceOn, whyNotDefend, whyNotPass, whyNotTake, whyNotWait } from './legality.ts';
import { type ActionStep, type Step, type StepName, secondsOf } from './steps.ts';

/** A step that was taken. */
export interface Taken {
  /** The step with every die that it used, so that it replays exactly. */
  readonly step: Step;
  readonly events: readonly GameEvent[];
  /** The game's clock when it began. */
  readonly clock: number;
}

/**
 * Takes a validated step, changing `scene`. It throws an InputError to refuse, after which the scene is spoilt.
 * A step's own dice must be all that it needs, unless `rollsTheRest`.
 */
export function takeStep(scene: Scene, step: Step, roller?: Roller, rollsTheRest: boolean = false): Taken {
  const log = new Log(roller, step.dice, rollsTheRest || step.dice === undefined);
  const { clock } = scene;
  scene.dice = log;
  scene.log = log;
  (takers[step.do] as (scene: Scene, step: Step) => void)(scene, step);
  keepFightMoving(scene);
  log.close();
  refuseTooManyConditions(scene, log.events);
  return { step: log.dice.length > 0 ? { ...step, dice: log.dice } : step, events: log.events, clock };
}

/** Past the limit, the game could no longer be written as a scenario. */
function refuseTooManyConditions(scene: Scene, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.type === 'inflicted' && scene.find(event.who.id).conditions.length > limits.conditions)
      refuse('pastLimit', { what: `${possessive(event.who.name)} conditions`, limit: limits.conditions });
  }
}

const takers: { [Name in StepName]: (scene: Scene, step: Step<Name>) => void } = {
  attack: takeAction,
  strike: takeAction,
  act: takeAction,
  use: takeAction,
  advance(scene, step) {
    const [by, target] = [scene.find(step.by), scene.find(step.target)];
    insist(whyNotAdvance(scene, by) ?? whyNotAdvanceOn(by, target));
    advance(scene, by, target);
    spendTurn(scene, by);
  },
  drop(scene, step) {
    const by = scene.find(step.by);
    const ability = lookUpName(`ability of ${possessive(by.name)}`, by.sheet.abilities, step.ability);
    const kept = by.upkeeps.find((upkeep) => upkeep.ability === ability);
    if (!kept) refuse('notMaintained', { who: by.name, ability });
    endUpkeep(scene, by, 'dropped', (upkeep) => upkeep === kept);
  },
  defend(scene, step) {
    const by = scene.find(step.by);
    const mode = lookUp('defense mode', scene.rules.defenseModes, step.mode);
    insist(whyNotDefend(scene, by, mode));
    defend(scene, by, mode);
  },
  pass(scene, step) {
    const by = scene.find(step.by);
    insist(whyNotPass(scene, by));
    pass(scene, by);
    spendTurn(scene, by);
  },
  wait(scene, step) {
    const by = scene.find(step.by);
    insist(whyNotWait(scene, by));
    wait(scene, by);
  },
  move: (scene, { by, to = null }) => move(scene, scene.find(by), to),
  damage(scene, { target, amount, psionic }) {
    if (typeof amount === 'string') return affect(scene, target, { [psionic ? 'psionicDamage' : 'damage']: amount });
    for (const actor of findAll(scene, target)) {
      (psionic ? dealPsionicDamage : wound)(scene, actor, amount, null);
      checkFall(scene, actor);
    }
  },
  heal(scene, { target, amount, psionic }) {
    if (typeof amount === 'string') return affect(scene, target, { [psionic ? 'psionicHeal' : 'heal']: amount });
    for (const actor of findAll(scene, target)) (psionic ? healPsionicDamage : heal)(scene, actor, amount);
  },
  affect: (scene, step) => affect(scene, step.target, step, step.saveModifier),
  save: (scene, { target, save, saveModifier }) => affect(scene, target, { save }, saveModifier),
  clear(scene, { target, condition }) {
    const actors = findAll(scene, target);
    const borne = actors.flatMap((actor) => actor.conditions.map((dose) => ({ actor, dose, ...dose.condition })));
    const ending = borne.filter(({ key }) => key === fold(condition));
    const conditions = [...new Set(borne.map(({ name }) => name))];
    if (ending.length === 0)
      refuse('notUnder', {
        who: listed(
          actors.map(({ name }) => name),
          'or',
        ),
        condition,
        conditions,
      });
    for (const { actor, dose } of ending) endCondition(scene, actor, dose, 'cleared');
  },
  roll(scene, { roll, label = null }) {
    const dice = parseDice(roll);
    const total = rollDice(scene.dice, dice, 'roll', THE_GM);
    scene.log?.add({ type: 'freeRoll', label, roll: scene.log.lastRoll(dice, total) });
  },
  note: (scene, { text }) => scene.log?.add({ type: 'note', text }),
  start(scene, { initiative }) {
    outsideFight(scene, 'A new fight');
    if (scene.present.length === 0) refuse('nobodyToFight', {});
    startFight(scene, initiative && sidesIn(scene, initiative));
  },
  end(scene) {
    if (scene.round === 0) refuse('noFight', { what: 'end' });
    endFight(scene);
  },
  check(scene, { by, accept, certain }) {
    outsideFight(scene, 'The psionic check');
    const actor = scene.find(by);
    if (actor.sheet.checked) refuse('alreadyChecked', { who: actor.name });
    if (certain && accept) becomePsionic(scene, actor);
    else psionicCheck(scene, actor, accept);
  },
  levelUp(scene, { by, hp = 0 }) {
    outsideFight(scene, 'A new level');
    levelUp(scene, scene.find(by), hp);
  },
  xp: (scene, { target, amount }) => awardXp(scene, findAll(scene, target), amount),
  rest(scene, step) {
    outsideFight(scene, 'Rest');
    if (step.hours === undefined && step.minutes === undefined)
      refuse('invalid', { cause: 'A rest needs "hours" or "minutes".' });
    rest(scene, secondsOf(step));
  },
  sleep(scene) {
    outsideFight(scene, 'Sleep');
    sleep(scene);
  },
  add: (scene, { combatants }) => addCombatants(scene, combatants),
  remove: (scene, { target }) => removeCombatants(scene, findAll(scene, target)),
  edit: (scene, { target, set = {}, clear = [] }) => editCombatants(scene, findAll(scene, target), set, clear),
  reorder: (scene, { target, before }) =>
    reorder(scene, scene.find(target), before === undefined ? null : scene.find(before)),
  initiative(scene, { sides }) {
    if (scene.round === 0) refuse('noFight', { what: 'set the order of' });
    scene.order = new TurnOrder(scene.everyone, sidesIn(scene, sides));
    scene.cursor = 0;
    scene.log?.add({ type: 'initiative', rolls: [], sides: scene.order.sides });
    settleOrder(scene);
  },
};

function takeAction(scene: Scene, step: ActionStep): void {
  const by = scene.find(step.by);
  const plan = planFor(scene, by, step);
  const situation = { modifier: step.modifier ?? 0, saveModifier: step.saveModifier ?? 0 };
  insist(whyNotTake(scene, by, plan));
  if (plan.area === null) {
    const targets = targetsOf(scene, by, plan, step);
    resolve(scene, by, plan, targets[0] ?? null, situation, targets.length > 1 ? targets : null);
  } else resolveArea(scene, by, plan, caughtBy(scene, by, plan, step), aimedAt(scene, plan, step), situation);
  spendTurn(scene, by);
}

/** The GM's own ruling, which lands in the order of the combatants. */
function affect(scene: Scene, targets: string | readonly string[], effect: Effect, saveModifier: number = 0): void {
  const actors = findAll(scene, targets).sort((a, b) => a.seat - b.seat);
  landOnAll(
    scene,
    null,
    effectPlan(scene.rules, effect),
    actors.map((actor) => ({ actor, band: null })),
    saveModifier,
  );
}

function sidesIn({ everyone }: Scene, given: readonly string[]): string[] {
  return lookUpSides(
    everyone.map(({ sheet }) => sheet),
    given,
  );
}

function findAll(scene: Scene, targets: string | readonly string[]): Actor[] {
  return [...new Set([targets].flat().map((target) => scene.find(target)))];
}

function outsideFight(scene: Scene, what: string): void {
  if (scene.round > 0) refuse('inFight', { what });
}
