import { findNamed } from '../../base/names.ts';
import type { Roller } from '../../dice/roller.ts';
import { heldName, useAbility } from '../mechanics/abilities.ts';
import { attack, blast, strike } from '../mechanics/attack.ts';
import { awardXp, becomePsionic, levelUp, psionicCheck } from '../mechanics/character.ts';
import { defend } from '../mechanics/defense.ts';
import { move } from '../mechanics/geometry.ts';
import { batter, checkFall, endUpkeep, heal, soothe, wound } from '../mechanics/harm.ts';
import { rest, sleep } from '../mechanics/recovery.ts';
import { addCombatants, editCombatants, removeCombatants, reorder } from '../mechanics/roster.ts';
import { endFight, keepFightMoving, pass, spendTurn, startFight, wait } from '../mechanics/turns.ts';
import type { Actor } from '../state/actor.ts';
import type { GameEvent } from '../state/events.ts';
import { Log, who } from '../state/log.ts';
import { lookUp, lookUpName, lookUpSides } from '../state/lookup.ts';
import { insist, refuse } from '../state/refusal.ts';
import type { Scene } from '../state/scene.ts';
import { TurnOrder } from '../state/turn-order.ts';
import { coneTargets, singleTarget } from './aiming.ts';
import {
  whyNotAttack,
  whyNotDefend,
  whyNotPass,
  whyNotStrike,
  whyNotUse,
  whyNotUseOn,
  whyNotVictim,
  whyNotWait,
} from './legality.ts';
import type { Step, StepName } from './steps.ts';

/** A step that was taken. */
export interface Taken {
  /** The step with every die that it used, so that it replays exactly. */
  readonly step: Step;
  readonly events: readonly GameEvent[];
}

/**
 * Takes a validated step, changing `scene`. It throws an InputError to refuse, after which the scene is spoilt.
 * A step's own dice must be all that it needs, unless `rollsTheRest`.
 */
export function takeStep(scene: Scene, step: Step, roller?: Roller, rollsTheRest: boolean = false): Taken {
  const log = new Log(roller, step.dice, rollsTheRest || step.dice === undefined);
  scene.dice = log;
  scene.log = log;
  (takers[step.do] as (scene: Scene, step: Step) => void)(scene, step);
  keepFightMoving(scene);
  log.close();
  return { step: log.dice.length > 0 ? { ...step, dice: log.dice } : step, events: log.events };
}

const takers: { [Name in StepName]: (scene: Scene, step: Step<Name>) => void } = {
  attack(scene, step) {
    const by = scene.find(step.by);
    const mode = lookUp('attack mode', scene.rules.attackModes, step.mode);
    const situation = step.saveModifier ?? 0;
    insist(whyNotAttack(scene, by, mode));
    if (mode.cone) {
      const aimedAt = step.target === undefined ? null : scene.find(step.target);
      blast(scene, by, mode, coneTargets(scene, by, mode, step), aimedAt, situation);
    } else attack(scene, by, mode, singleTarget(scene, by, mode, step), situation);
    spendTurn(scene, by);
  },
  strike(scene, step) {
    const [by, target] = [scene.find(step.by), scene.find(step.target)];
    insist(whyNotStrike(scene, by) ?? whyNotVictim(by, target));
    strike(scene, by, by.weapon!, target);
    spendTurn(scene, by);
  },
  use(scene, step) {
    const by = scene.find(step.by);
    const table = scene.rules.abilities;
    if (!findNamed(table, step.ability) && heldName(by, step.ability)) refuse('notInTable', { ability: step.ability });
    const ability = lookUp('ability', table, step.ability);
    const target = step.target === undefined ? null : scene.find(step.target);
    insist(whyNotUse(scene, by, ability) ?? whyNotUseOn(by, ability, target));
    useAbility(scene, by, ability, target ?? by);
    spendTurn(scene, by);
  },
  drop(scene, step) {
    const by = scene.find(step.by);
    const ability = lookUpName(`ability of ${by.name}'s`, by.sheet.abilities, step.ability);
    const kept = scene.upkeeps.find((upkeep) => upkeep.actor === by && upkeep.ability === ability);
    if (!kept) refuse('notMaintained', { who: by.name, ability });
    endUpkeep(scene, 'dropped', (upkeep) => upkeep === kept);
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
  move(scene, { by, to = null }) {
    const actor = scene.find(by);
    move(scene, actor, to);
    scene.log?.add({ type: 'moved', who: who(actor), to });
  },
  damage(scene, { target, amount, psionic }) {
    for (const actor of findAll(scene, target)) {
      (psionic ? batter : wound)(scene, actor, amount, null);
      checkFall(scene, actor);
    }
  },
  heal(scene, { target, amount, psionic }) {
    for (const actor of findAll(scene, target)) (psionic ? soothe : heal)(scene, actor, amount);
  },
  start(scene, { initiative }) {
    outsideFight(scene, 'A new fight');
    if (scene.present.length === 0) refuse('nobodyToFight', {});
    startFight(scene, initiative && lookUpSides(scene.sides, initiative));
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
  rest(scene, { hours, minutes }) {
    outsideFight(scene, 'Rest');
    if (hours === undefined && minutes === undefined)
      refuse('invalid', { cause: 'A rest needs "hours" or "minutes".' });
    rest(scene, (hours ?? 0) * 3600 + (minutes ?? 0) * 60);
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
    scene.order = new TurnOrder(scene.present, lookUpSides(scene.sides, sides));
    scene.cursor = 0;
    scene.log?.add({ type: 'initiative', rolls: [], sides: scene.order.sides });
  },
};

function findAll(scene: Scene, targets: string | readonly string[]): Actor[] {
  return [...new Set([targets].flat().map((target) => scene.find(target)))];
}

function outsideFight(scene: Scene, what: string): void {
  if (scene.round > 0) refuse('inFight', { what });
}
