import * as z from 'zod/mini';
import { InputError, within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { fold, hint, kindOf, quote } from '../../base/names.ts';
import { decimal, fields, name, oneOf, whole } from '../../files/fields.ts';
import { validate } from '../../files/validate.ts';
import { type Combatant, partySide } from '../../rules/state/state.ts';
import type { Encounter } from '../encounter.ts';
import { asItStands } from '../formation.ts';
import { type Runner, runnerOf, type Series } from '../sharing/series.ts';
import type { SimulationOptions, SimulationSettings } from '../simulation/options.ts';
import type { SideLeanings } from '../simulation/rehearsal.ts';
import { type Preparation, type SimulationResult, settingsOf } from '../simulation/simulator.ts';
import { type Interval, interval95 } from '../simulation/statistics.ts';
import { addTallies, type Tally } from '../simulation/tally.ts';
import { isOfKind, kindsAmong, withHeadCount } from './head-count.ts';
import { carriedOver, leanAlike } from './lending.ts';
import { bracket, type Goal, nextRun, riskOf, type Sample, trialsFor } from './search.ts';

/** That anyone in the party falls, even for a time, or that the party does not win. */
export const dangers = ['falls', 'loses'] as const;
export type Danger = (typeof dangers)[number];

export interface BalanceOptions extends Omit<SimulationOptions, 'trials'> {
  /** "Ghoul" means Ghoul 1, Ghoul 2 and the rest. */
  readonly foe: string;
  /** The greatest chance to allow, such as 0.1. */
  readonly risk: number;
  /** The default is that anyone falls. */
  readonly that?: Danger;
  /** Whose risk it is. The default is Party, or else the first side that the foe is not on. */
  readonly side?: string;
  /** How closely to measure the answer's risk: 0.01, the default, is ±1 point. */
  readonly precision?: number;
  /** The largest head count to try. The default is 100, or as many as there are. */
  readonly most?: number;
}

export interface CurvePoint {
  readonly count: number;
  readonly risk: number;
  readonly interval: Interval;
  /** It is 0 where there is nobody left to fight. */
  readonly trials: number;
}

export interface Balance {
  readonly foe: string;
  readonly side: string;
  readonly that: Danger;
  readonly risk: number;
  /** How many there are in the encounter as it was given. */
  readonly present: number;
  /** The most that fit. It is null if the risk is too great even with none. */
  readonly count: number | null;
  /** The fewest that are too many. It is null if the largest count tried still fits. */
  readonly tooMany: number | null;
  /** False if it was stopped early, when those two are only the best so far. */
  readonly finished: boolean;
  /** Every count that was tried, in order. */
  readonly curve: readonly CurvePoint[];
  /** The fight at `count`, or failing that at `tooMany`. */
  readonly forecast: SimulationResult | null;
  readonly trials: number;
  readonly seed: number;
}

/** Trials to play at one head count, and what an error calls them. */
export interface Stretch {
  readonly count: number;
  readonly place: string;
  readonly from: number;
  readonly to: number;
  /** Whether its sides find styles of their own first. */
  readonly rehearses: boolean;
}

export const balanceLimits = { leastRisk: 0.001, leastPrecision: 0.001, mostPrecision: 0.1, usualMost: 100 } as const;

const schema = fields({
  foe: name,
  risk: decimal(balanceLimits.leastRisk, 1 - balanceLimits.leastRisk),
  that: z.optional(oneOf(dangers)),
  side: z.optional(name),
  precision: z.optional(decimal(balanceLimits.leastPrecision, balanceLimits.mostPrecision)),
  most: z.optional(whole(1, limits.combatants)),
});

function checked({ foe, risk, that, side, precision, most }: BalanceOptions): z.output<typeof schema> {
  return validate(schema, { foe, risk, that, side, precision, most });
}

interface Tried extends Sample {
  readonly played?: { readonly prepared: Preparation; readonly tally: Tally; readonly result: SimulationResult };
}

/** Asks for trials and is told how they went, so that they can be played on any thread. */
export class Balancer {
  private readonly encounter: Encounter;
  private readonly settings: SimulationSettings;
  private readonly group: readonly Combatant[];
  private readonly question: Pick<Balance, 'foe' | 'side' | 'that' | 'risk'>;
  private readonly goal: Goal;
  private readonly tried: Map<number, Tried> = new Map();
  /** Those that were played again are counted each time. */
  trials: number = 0;

  constructor({ rules, state, initiative }: Encounter, options: BalanceOptions) {
    const { foe, risk, that = 'falls', side, precision = 0.01, most } = checked(options);
    if (state.fight) throw new InputError('The fight is under way, and a head count is for one that has not begun.');
    this.encounter = { rules, state: asItStands(state).state, initiative };
    this.settings = settingsOf(options);
    const { combatants } = this.encounter.state;
    const { group, party } = groupAndParty(combatants, kindOf(foe).kind, side);
    const room = limits.combatants - combatants.length + group.length;
    const largest = Math.min(room, most ?? Math.max(balanceLimits.usualMost, group.length));
    this.group = group;
    this.question = { foe: kindOf(group[0]!.name).kind, side: party, that, risk };
    this.goal = { risk, precision, start: Math.min(group.length, largest), most: largest };
    if (combatants.every((each) => each.side === party || group.includes(each)))
      this.tried.set(0, { count: 0, trials: 0, bad: 0, styles: 'own' });
  }

  /** A guess, since the search does not know how long it will be. It never reaches 1. */
  get progress(): number {
    return this.trials / (this.trials + trialsFor(this.goal.risk, this.goal.precision));
  }

  /** Null once the answer is known. */
  next(): Stretch | null {
    const run = nextRun([...this.tried.values()], this.goal);
    if (!run) return null;
    const { count, trials: to, afresh } = run;
    return {
      count,
      place: `With ${count} of ${quote(this.question.foe)}`,
      from: afresh ? 0 : this.tried.get(count)!.trials,
      to,
      rehearses: afresh === 'own',
    };
  }

  seriesOf({ count, from, rehearses }: Stretch): Series<'simulation'> {
    const { rules, state, initiative } = this.encounter;
    const old = new Set(state.combatants);
    let { nextId } = state;
    const combatants = withHeadCount(state.combatants, this.group, count).map((each) =>
      old.has(each) ? each : { ...each, id: `#${nextId++}` },
    );
    const order = initiative?.filter((side) => combatants.some((each) => each.side === side));
    const subject = { rules, state: { ...state, combatants, nextId }, initiative: order };
    const prepared =
      from > 0 ? this.tried.get(count)!.played!.prepared : { policy: null, leanings: this.lentTo(count) };
    return { kind: 'simulation', subject, options: this.settings, prepared: rehearses ? undefined : prepared };
  }

  record({ count, from, rehearses }: Stretch, runner: Runner<'simulation'>, more: Tally): void {
    const before = this.tried.get(count);
    this.trials += more.trials;
    if (from > 0) this.keep(count, before!.styles, runner, addTallies(before!.played!.tally, more));
    else {
      // Earlier trials still count if the sides turn out to play as they did.
      const same = before && leanAlike(before.played!.prepared.leanings, runner.preparation.leanings);
      this.keep(count, rehearses ? 'own' : 'borrowed', runner, same ? before.played!.tally : more);
    }
    if (rehearses) this.markStale();
  }

  private keep(count: number, styles: Sample['styles'], runner: Runner<'simulation'>, tally: Tally): void {
    const { side, that } = this.question;
    const { trials } = tally;
    const result = runner.summarise(tally);
    const bad = Math.round(trials * (that === 'falls' ? result.anyoneFalls[side]! : 1 - result.win[side]!));
    this.tried.set(count, { count, trials, bad, styles, played: { prepared: runner.preparation, tally, result } });
  }

  private markStale(): void {
    for (const [count, each] of this.tried)
      if (each.styles === 'borrowed' && !leanAlike(each.played!.prepared.leanings, this.lentTo(count)))
        this.tried.set(count, { ...each, styles: 'stale' });
  }

  /** The leanings of the nearest count that has rehearsed. */
  private lentTo(count: number): SideLeanings {
    const [lender] = [...this.tried.values()]
      .filter(({ styles, played }) => styles === 'own' && played)
      .sort((a, b) => Math.abs(a.count - count) - Math.abs(b.count - count));
    if (!lender) return [];
    const listAt = (heads: number): Combatant[] => withHeadCount(this.encounter.state.combatants, this.group, heads);
    return carriedOver(lender.played!.prepared.leanings, listAt(lender.count), listAt(count));
  }

  summarise(): Balance {
    const tried = [...this.tried.values()].sort((a, b) => a.count - b.count);
    const { fits, over } = bracket(tried, this.goal.risk);
    const forecastOf = (sample?: Sample): SimulationResult | undefined =>
      sample && this.tried.get(sample.count)!.played?.result;
    return {
      ...this.question,
      present: this.group.length,
      count: fits?.count ?? null,
      tooMany: over?.count ?? null,
      finished: this.next() === null,
      curve: tried.map((each) => ({
        count: each.count,
        risk: riskOf(each),
        interval: each.trials === 0 ? [0, 0] : interval95(each.bad, each.trials),
        trials: each.trials,
      })),
      forecast: forecastOf(fits) ?? forecastOf(over) ?? null,
      trials: this.trials,
      seed: this.settings.seed,
    };
  }
}

/** The foes who are to be counted, and the side whose risk it is. */
function groupAndParty(all: readonly Combatant[], kind: string, asked?: string): { group: Combatant[]; party: string } {
  const named = all.filter((each) => isOfKind(kind, each));
  if (named.length === 0) throw new InputError(`Nobody is called ${quote(kind)}. ${hint(kind, kindsAmong(all))}`);
  const sides = [...new Set(all.map(({ side }) => side))];
  const given = sides.find((side) => fold(side) === fold(asked ?? partySide));
  if (asked !== undefined && !given) throw new InputError(`There is no side ${quote(asked)}. ${hint(asked, sides)}`);
  const party = given ?? sides.find((side) => side !== named[0]!.side) ?? sides[0]!;
  const group = named.filter(({ side }) => side !== party);
  if (group.length === 0)
    throw new InputError(`${quote(kind)} is on the side ${quote(party)}, whose risk this is. Name one of its foes.`);
  return { group, party };
}

/** The most of one foe that a party can face within a risk. The same seed always gives the same result. */
export function balance(encounter: Encounter, options: BalanceOptions): Balance {
  const balancer = new Balancer(encounter, options);
  for (let stretch = balancer.next(); stretch; stretch = balancer.next()) {
    const series = balancer.seriesOf(stretch);
    const runner = within(stretch.place, () => runnerOf(series));
    balancer.record(stretch, runner, runner.run(stretch.from, stretch.to));
  }
  return balancer.summarise();
}
