export { InputError } from './base/input-error.ts';
export { limits } from './base/limits.ts';
export { type Dice, parseDice } from './dice/notation.ts';
export { type Purpose, type Roller, seededDice } from './dice/roller.ts';
export { type Game, loadGame, saveGame } from './files/campaign/game.ts';
export type { Known, Telling } from './files/campaign/known.ts';
export { writeLog } from './files/export/log.ts';
export { writeStatLine } from './files/export/stat-line.ts';
export { writeAbilityTable, writeRoster } from './files/export/tables.ts';
export type { Imported, ImportOptions } from './files/import/imported.ts';
export { combatantsIn, importText } from './files/import/importers.ts';
export { type ApplyOptions, apply, type Outcome } from './files/scenario/apply.ts';
export { loadRules } from './files/scenario/house-rules.ts';
export type { Played } from './files/scenario/play.ts';
export { type CharacterOptions, type RolledCharacter, rollCharacter } from './files/scenario/roll-character.ts';
export { loadScenario, type Scenario, type ScenarioInput } from './files/scenario/scenario.ts';
export { writeScenario } from './files/scenario/writer.ts';
export type { Balance, BalanceOptions } from './lab/balance/balance.ts';
export { type Career, career } from './lab/career.ts';
export type { Advice, AdviceOptions, BestMoveMap } from './lab/duel/advice.ts';
export type { DuelResult } from './lab/duel/duel.ts';
export type { DuelOptions } from './lab/duel/setup.ts';
export type { Encounter } from './lab/encounter.ts';
export type { ExpeditionResult } from './lab/expedition/expedition.ts';
export type { Formation } from './lab/formation.ts';
export type { AttackOdds, CaughtOdds, LegalStep, Odds } from './lab/odds.ts';
export type { Comparison } from './lab/simulation/comparison.ts';
export type { SimulationOptions } from './lab/simulation/options.ts';
export type { SimulationResult } from './lab/simulation/simulator.ts';
export { type SweepRow, sweep } from './lab/sweep.ts';
export type { Target } from './lab/tune/targets.ts';
export type { TuneOptions, Tuning } from './lab/tune/tune.ts';
export type { Axis } from './lab/variation.ts';
export type { WakingOdds } from './lab/waking.ts';
export {
  abilityOdds,
  advise,
  balance,
  bestMoveMap,
  charactersOf,
  checkAsSeat,
  choices,
  compare,
  coneOdds,
  duel,
  expedition,
  legalSteps,
  odds,
  play,
  scenarioOf,
  simulate,
  standings,
  stepOdds,
  suggest,
  takeAsGm,
  takeAsSeat,
  trialScenario,
  tune,
  viewFor,
  wakingOdds,
  winner,
} from './library.ts';
export type { Ability } from './rules/data/ability-table.ts';
export type { Action, Condition, Effect, SaveKind } from './rules/data/action.ts';
export { defaultRules, type HouseRules, type Ruleset } from './rules/data/ruleset.ts';
export type { GameEvent } from './rules/state/events.ts';
export type { TypedDie } from './rules/state/log.ts';
export type { DiceRequest, Refusal } from './rules/state/refusal.ts';
export type { CombatantInput } from './rules/state/sheet.ts';
export { type Combatant, emptyState, type State } from './rules/state/state.ts';
export type { Choice } from './rules/steps/choices.ts';
export type { Standing, Standings } from './rules/steps/standing.ts';
export type { Step } from './rules/steps/steps.ts';
export type { Seat, SeatChoice, SeatRefusal, SeatStep, View, ViewOptions } from './seats/view.ts';
export { describeAction } from './text/actions.ts';
export { describeEvent } from './text/events.ts';
