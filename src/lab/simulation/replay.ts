import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { grouped } from '../../base/words.ts';
import type { ScenarioInput } from '../../files/scenario/scenario.ts';
import { scenarioOf } from '../../files/scenario/writer.ts';
import { Log } from '../../rules/state/log.ts';
import type { Step } from '../../rules/steps/steps.ts';
import type { Encounter } from '../encounter.ts';
import type { SimulationOptions } from './options.ts';
import { Simulator } from './simulator.ts';

/** One trial of a simulation, counted from 1, as a scenario whose script replays it die for die. */
export function trialScenario(encounter: Encounter, trial: number, options: SimulationOptions = {}): ScenarioInput {
  const {
    arena,
    options: { seed },
  } = new Simulator(encounter, options);
  const start = scenarioOf(encounter.rules, arena.encounter.state);
  const log = new Log(arena.roller);
  const made: { step: Step; firstDie: number }[] = [];
  let initiative = (start.initiative ?? encounter.initiative)?.filter((side) => arena.scene.sides.includes(side));
  arena.scene.dice = log;
  arena.onMove = (move) => {
    initiative ??= arena.scene.order.sides;
    for (const step of move.toSteps(({ seat }) => start.combatants[seat]!.name))
      made.push({ step, firstDie: log.dice.length });
    if (made.length > limits.steps)
      throw new InputError(`Trial ${trial} is past the limit of ${grouped(limits.steps)} steps for a script.`);
  };
  arena.play(trial - 1);
  const script = made.map(({ step, firstDie }, index): Step => {
    const dice = log.dice.slice(firstDie, made[index + 1]?.firstDie);
    return dice.length > 0 ? { ...step, dice } : step;
  });
  return { title: `Trial ${trial} of seed ${seed}`, ...start, initiative, script };
}
