import type { Command } from 'commander';

interface Listing {
  readonly about: string;
  load(): Promise<{ command: Command }>;
}

/** Every command. Only the one that is asked for is loaded, which keeps start-up short. */
export const commands: Readonly<Record<string, Listing>> = {
  play: {
    about: "take a scenario's script, and print the log and the final state",
    load: () => import('./commands/play.ts'),
  },
  character: {
    about: 'roll up a character to a given level, showing each roll',
    load: () => import('./commands/character.ts'),
  },
  rules: { about: 'print the rules in force, each with its source', load: () => import('./commands/rules.ts') },
  serve: { about: 'serve the table app to this computer alone', load: () => import('./commands/serve.ts') },
  odds: {
    about: 'give the exact odds of each attack and ability, and of waking for anyone in a coma',
    load: () => import('./commands/odds.ts'),
  },
  career: {
    about: 'give the exact chance of being psionic, and what it brings and costs by level',
    load: () => import('./commands/career.ts'),
  },
  duel: {
    about: 'solve a one-on-one fight exactly, for fixed tactics or best play',
    load: () => import('./commands/duel.ts'),
  },
  simulate: {
    about: 'play any fight many times, and report who wins and who falls',
    load: () => import('./commands/simulate.ts'),
  },
  expedition: {
    about: 'play several fights in a row, with rests and nights between, and see how far the party gets',
    load: () => import('./commands/expedition.ts'),
  },
  balance: {
    about: 'find how many of a foe the party can face within a given risk',
    load: () => import('./commands/balance.ts'),
  },
  sweep: { about: 'vary one or two values, and see how the outcome moves', load: () => import('./commands/sweep.ts') },
  compare: {
    about: 'play a fight before and after a change of rules, on the same seeds',
    load: () => import('./commands/compare.ts'),
  },
  tune: {
    about: 'find the smallest house rules under which a fight meets a target',
    load: () => import('./commands/tune.ts'),
  },
  report: {
    about: 'playtest the rules, and write the findings as one web page',
    load: () => import('./commands/report.ts'),
  },
  import: {
    about: 'turn stat lines, rosters, Improved Initiative exports and ability tables into a scenario or house rules',
    load: () => import('./commands/import.ts'),
  },
  export: {
    about: 'write a scenario or campaign as stat lines, CSV, a Markdown log or a scenario',
    load: () => import('./commands/export.ts'),
  },
  schema: {
    about: 'print a JSON Schema, for completion and checking in an editor',
    load: () => import('./commands/schema.ts'),
  },
};
