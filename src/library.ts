// The library's calls that take a state. A program may have stored it anywhere and for any time, so each checks it first.

import { checkedEncounter, checkedKnown, checkedState, type Game } from './files/campaign/game.ts';
import * as script from './files/scenario/play.ts';
import * as writer from './files/scenario/writer.ts';
import * as balancer from './lab/balance/balance.ts';
import * as advice from './lab/duel/advice.ts';
import * as solver from './lab/duel/duel.ts';
import type { Encounter } from './lab/encounter.ts';
import * as expeditions from './lab/expedition/expedition.ts';
import * as exact from './lab/odds.ts';
import * as comparison from './lab/simulation/comparison.ts';
import * as replay from './lab/simulation/replay.ts';
import * as simulator from './lab/simulation/simulator.ts';
import * as suggestion from './lab/suggest.ts';
import * as tuner from './lab/tune/tune.ts';
import * as waking from './lab/waking.ts';
import type { Ruleset } from './rules/data/ruleset.ts';
import type { State } from './rules/state/state.ts';
import * as offers from './rules/steps/choices.ts';
import * as standing from './rules/steps/standing.ts';
import * as checking from './seats/check.ts';
import * as taking from './seats/take.ts';
import * as viewing from './seats/view-for.ts';

function onState<Rest extends unknown[], Result>(
  call: (rules: Ruleset, state: State, ...rest: Rest) => Result,
): typeof call {
  return (rules, state, ...rest) => call(rules, checkedState(state), ...rest);
}

function onEncounter<Given extends Encounter, Rest extends unknown[], Result>(
  call: (encounter: Given, ...rest: Rest) => Result,
): typeof call {
  return (encounter, ...rest) => call(checkedEncounter(encounter), ...rest);
}

function onGame<Rest extends unknown[], Result>(call: (game: Game, ...rest: Rest) => Result): typeof call {
  return ({ rules, state, known }, ...rest) =>
    call({ rules, state: checkedState(state), known: known && checkedKnown(known) }, ...rest);
}

export const standings: typeof standing.standings = onState(standing.standings);
export const winner: typeof standing.winner = onState(standing.winner);
export const choices: typeof offers.choices = onState(offers.choices);
export const legalSteps: typeof exact.legalSteps = onState(exact.legalSteps);
export const suggest: typeof suggestion.suggest = onState(suggestion.suggest);
export const odds: typeof exact.odds = onState(exact.odds);
export const stepOdds: typeof exact.stepOdds = onState(exact.stepOdds);
export const coneOdds: typeof exact.coneOdds = onState(exact.coneOdds);
export const abilityOdds: typeof exact.abilityOdds = onState(exact.abilityOdds);
export const wakingOdds: typeof waking.wakingOdds = onState(waking.wakingOdds);
export const scenarioOf: typeof writer.scenarioOf = onState(writer.scenarioOf);

export const charactersOf: typeof viewing.charactersOf = onGame(viewing.charactersOf);
export const viewFor: typeof viewing.viewFor = onGame(viewing.viewFor);
export const checkAsSeat: typeof checking.checkAsSeat = onGame(checking.checkAsSeat);
export const takeAsSeat: typeof taking.takeAsSeat = onGame(taking.takeAsSeat);
export const takeAsGm: typeof taking.takeAsGm = onGame(taking.takeAsGm);

export const play: typeof script.play = onEncounter(script.play);

export const duel: typeof solver.duel = onEncounter(solver.duel);
export const advise: typeof advice.advise = onEncounter(advice.advise);
export const bestMoveMap: typeof advice.bestMoveMap = onEncounter(advice.bestMoveMap);
export const expedition: typeof expeditions.expedition = onEncounter(expeditions.expedition);
export const balance: typeof balancer.balance = onEncounter(balancer.balance);
export const tune: typeof tuner.tune = onEncounter(tuner.tune);
export const simulate: typeof simulator.simulate = onEncounter(simulator.simulate);
export const trialScenario: typeof replay.trialScenario = onEncounter(replay.trialScenario);
export const compare: typeof comparison.compare = (before, after, options) =>
  comparison.compare(checkedEncounter(before), checkedEncounter(after), options);
