import type { Played } from '../files/scenario/play.ts';
import type { ScenarioInput } from '../files/scenario/scenario.ts';
import { writeScenario } from '../files/scenario/writer.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { State } from '../rules/state/state.ts';
import type { Step } from '../rules/steps/steps.ts';
import { writeText } from './files.ts';

/** A game so far, kept so that it can be undone and written out as a scenario that replays it. */
export class Recording {
  readonly rules: Ruleset;
  file: string | undefined;
  private readonly start: ScenarioInput;
  private readonly script: Step[];
  private readonly states: State[];

  constructor(input: ScenarioInput, rules: Ruleset, played: Played, file: string | undefined) {
    // A side that joins later rolls against the dice of the others, so their order alone would not replay.
    const rolled = played.opening?.step.dice ? [played.opening.step] : [];
    const house = Object.keys(rules.house).length > 0 ? rules.house : undefined;
    this.rules = rules;
    this.file = file;
    this.start = { ...input, rules: house, ...(rolled.length > 0 && { fight: false }) };
    this.script = [...rolled, ...played.steps.map(({ step }) => step)];
    this.states = [played.state];
  }

  get state(): State {
    return this.states.at(-1)!;
  }

  /** Whether any step has been taken since the scenario's own script. */
  get hasNewSteps(): boolean {
    return this.states.length > 1;
  }

  add(step: Step, state: State): void {
    this.script.push(step);
    this.states.push(state);
  }

  undo(): void {
    this.script.pop();
    this.states.pop();
  }

  async save(): Promise<void> {
    if (this.file !== undefined) await writeText(this.file, writeScenario({ ...this.start, script: this.script }));
  }
}
