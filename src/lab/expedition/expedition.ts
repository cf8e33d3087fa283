import { InputError, within } from '../../base/input-error.ts';
import { quote } from '../../base/names.ts';
import { SeededRoller } from '../../dice/roller.ts';
import type { Scenario } from '../../files/scenario/scenario.ts';
import { rest, sleep } from '../../rules/mechanics/recovery.ts';
import { endFight } from '../../rules/mechanics/turns.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { Scene } from '../../rules/state/scene.ts';
import { fullyRested } from '../../rules/state/sheet.ts';
import { isScripted } from '../../rules/state/state.ts';
import type { Encounter } from '../encounter.ts';
import { asItStands, type Formation } from '../formation.ts';
import { Aftermath, type Left, leftOf } from '../simulation/aftermath.ts';
import { Arena } from '../simulation/arena.ts';
import type { SimulationOptions, SimulationSettings } from '../simulation/options.ts';
import { adopt, rehearse } from '../simulation/rehearsal.ts';
import { type CombatantResult, type Preparation, settingsOf } from '../simulation/simulator.ts';
import { type Interval, interval95 } from '../simulation/statistics.ts';
import { addCounts } from '../simulation/tally.ts';
import { repertoiresOf } from '../tactics/repertoire.ts';
import { Tending } from './tending.ts';

/** A party, and what it goes through. A Scenario with an `expedition` is one. */
export type Journey = Encounter & Pick<Scenario, 'expedition'>;

interface FightResult {
  readonly name: string;
  /** The share of trials that got this far, and of all trials, the share that won it too. */
  readonly reached: number;
  readonly survive: number;
  readonly surviveInterval: Interval;
  /** What each of the party has left just after it, over the trials that won it. It is empty if none did. */
  readonly party: readonly (Left & { readonly id: string; readonly name: string })[];
  readonly formation: Formation;
  /** Of everyone in it. */
  readonly tactics: readonly Pick<CombatantResult, 'name' | 'side' | 'tactic' | 'unused'>[];
}

export interface ExpeditionResult {
  readonly trials: number;
  readonly seed: number;
  /** For each fight, the share of trials in which it and all before it were won. */
  readonly survive: readonly number[];
  readonly fights: readonly FightResult[];
}

/** Every figure is a count, so tallies add up exactly in any order. Both lists are by fight. */
export interface ExpeditionTally {
  readonly trials: number;
  readonly wins: readonly number[];
  readonly aftermaths: readonly (readonly number[])[];
}

export function addExpeditionTallies(a: ExpeditionTally, b: ExpeditionTally): ExpeditionTally {
  const aftermaths = a.aftermaths.map((counts, fight) => addCounts(counts, b.aftermaths[fight]!));
  return { trials: a.trials + b.trials, wins: addCounts(a.wins, b.wins), aftermaths };
}

interface StagedFight {
  readonly name: string;
  readonly arena: Arena;
  readonly aftermath: Aftermath;
}

/** Like a Simulator, for a whole expedition. The party is first in every scene, so it keeps its seats. */
export class Expedition {
  readonly options: SimulationSettings;
  /** By fight. */
  readonly preparation: readonly Preparation[];
  private readonly roller: SeededRoller;
  /** The party between fights, and as it sets out. */
  private readonly camp: Scene;
  private readonly start: Scene;
  private readonly tending: Tending;
  private readonly fights: readonly StagedFight[];
  private readonly stages: Journey['expedition'];

  constructor(
    { rules, state, initiative, expedition }: Journey,
    options: SimulationOptions = {},
    prepared?: readonly Preparation[],
  ) {
    const stages = expedition.filter((stage) => stage.kind === 'fight');
    if (stages.length === 0) throw new InputError('It has no "expedition" with a fight in it.');
    const party = { ...asItStands(state).state, fight: null };
    const roller = new SeededRoller(settingsOf(options).seed);
    this.options = settingsOf(options);
    this.roller = roller;
    this.stages = expedition;
    this.camp = new Scene(rules, party, roller);
    this.start = new Scene(rules, party);
    const [side, other] = this.camp.sides;
    if (side === undefined) throw new InputError('An expedition needs a party, and nobody is present.');
    if (other !== undefined)
      throw new InputError(
        `An expedition's combatants must be on one side, and these are on ${quote(side)} and ${quote(other)}.`,
      );
    this.tending = new Tending(
      this.camp,
      repertoiresOf(this.camp).flatMap(({ actor, aids }) => (isScripted(actor.sheet.tactic) ? [] : aids)),
    );
    // Tactics are prepared for the most that nights could bring back. Each trial then brings in the party as it is.
    this.fights = stages.map(({ name, foes }, index) => {
      const encounter = {
        rules,
        state: { ...party, combatants: [...party.combatants.map(fullyRested), ...foes] },
        initiative,
      };
      const arena = within(
        name,
        () => new Arena(encounter, roller, { ...this.options, policy: prepared?.[index]?.policy, worn: true }),
      );
      return {
        name,
        arena,
        aftermath: new Aftermath(arena.scene, arena.scene.present.slice(0, party.combatants.length)),
      };
    });
    this.preparation =
      prepared ??
      this.fights.map(({ arena }) => ({
        policy: arena.cast.policy,
        leanings: this.options.rehearse ? rehearse(arena, this.fights.length) : [],
      }));
    this.fights.forEach(({ arena }, index) => {
      adopt(arena, this.preparation[index]!.leanings);
    });
  }

  /** Plays the trials from `from` up to but not including `to`. */
  run(from: number, to: number): ExpeditionTally {
    const wins = this.fights.map(() => 0);
    for (let trial = from; trial < to; trial++) {
      for (let won = this.play(trial); won > 0; won--) wins[won - 1]!++;
    }
    return { trials: to - from, wins, aftermaths: this.fights.map(({ aftermath }) => aftermath.take()) };
  }

  /** Gives the number of fights that were won. */
  private play(trial: number): number {
    const { camp, stages, fights } = this;
    this.roller.restart(trial);
    carry(this.start, camp, camp.present);
    let won = 0;
    for (let index = 0; won < fights.length; index++) {
      const stage = stages[index]!;
      if (won > 0) this.tending.tend(this.sleepsBeforeFighting(index));
      if (stage.kind === 'sleep') sleep(camp);
      else if (stage.kind === 'rest') rest(camp, stage.seconds);
      else if (this.wins(fights[won]!)) won++;
      else break;
    }
    return won;
  }

  private sleepsBeforeFighting(from: number): boolean {
    const { stages } = this;
    let next = from;
    while (stages[next]!.kind === 'rest') next++;
    return stages[next]!.kind === 'sleep';
  }

  private wins({ arena, aftermath }: StagedFight): boolean {
    const { camp } = this;
    const { scene, start } = arena;
    arena.reset();
    carry(camp, scene, camp.present);
    for (const { seat } of camp.present) {
      scene.present[seat]!.x = start.present[seat]!.x;
      scene.present[seat]!.y = start.present[seat]!.y;
    }
    if (arena.fight() !== 0) return false;
    endFight(scene);
    aftermath.count();
    carry(scene, camp, camp.present);
    return true;
  }

  /** Needs at least one trial. */
  summarise({ trials, wins, aftermaths }: ExpeditionTally): ExpeditionResult {
    const fights = this.fights.map(({ name, arena: { formation, lineup, scene } }, index): FightResult => {
      const won = wins[index]!;
      const party = (won > 0 ? this.camp.present : []).map(({ seat, sheet }) => ({
        id: sheet.id,
        name: sheet.name,
        ...leftOf(aftermaths[index]!, won, seat, sheet.maxHp),
      }));
      const tactics = scene.present.map(({ name, seat, sheet }) => ({
        name,
        side: sheet.side,
        tactic: lineup.describe(seat),
        unused: lineup.unused(seat),
      }));
      return {
        name,
        reached: (wins[index - 1] ?? trials) / trials,
        survive: won / trials,
        surviveInterval: interval95(won, trials),
        party,
        formation,
        tactics,
      };
    });
    return { trials, seed: this.options.seed, survive: fights.map(({ survive }) => survive), fights };
  }
}

/** Takes the party, and the clock, from one scene to another. */
function carry(from: Scene, to: Scene, party: readonly Actor[]): void {
  for (let seat = 0; seat < party.length; seat++) to.restore(to.present[seat]!, from.present[seat]!);
  to.clock = from.clock;
  to.anyUpkeep ||= from.anyUpkeep;
}

/** Plays an expedition many times on this thread. The same seed always gives the same result. */
export function expedition(journey: Journey, options: SimulationOptions = {}): ExpeditionResult {
  const runner = new Expedition(journey, options);
  return runner.summarise(runner.run(0, runner.options.trials));
}
