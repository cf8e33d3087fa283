// Finds the preset with `tune`, and measures what else it moves.

import { listed } from '../../src/base/words.ts';
import { writeYaml } from '../../src/files/yaml.ts';
import { sharesOf } from '../../src/lab/tune/targets.ts';
import { type Tuning, tune } from '../../src/lab/tune/tune.ts';
import { describeTuning } from '../../src/lab/tune/words.ts';
import { NOTICED_SHARE } from '../../src/report/answers/modes.ts';
import { abilities, chanceCell, pointsOf } from '../../src/report/answers/phrases.ts';
import { type Block, table, text } from '../../src/report/answers/section.ts';
import { duelist, fight, PARTY, ranksOf, swordsman } from '../../src/report/study/builds.ts';
import { Referee, sampling, simulated } from '../../src/report/study/contest.ts';
import { habitsOf } from '../../src/report/study/modes.ts';
import { Scale } from '../../src/report/study/monsters.ts';
import { rulesUnder, usualPremise } from '../../src/report/study/premises.ts';
import { boutOf } from '../../src/report/study/twins.ts';
import { SQUARE, worthOfCone } from '../../src/report/study/worth.ts';
import { defaultRules, type Ruleset, rulesetOf } from '../../src/rules/data/ruleset.ts';

export const presetFile: string = 'examples/every-mode-counts.yaml';

const TOP = ranksOf(defaultRules).at(-1)!;
const veteran = duelist(TOP);
const premise = usualPremise(defaultRules);
const aim = `With ${abilities(TOP)} at ${SQUARE} ft, best play gives each attack mode a tenth of its attacks or more.`;

export function findPreset(): Tuning {
  const found = tune(fight(defaultRules, [veteran], [veteran]), {
    targets: [{ measure: 'share', least: NOTICED_SHARE }],
    distance: SQUARE,
    tries: 600,
  });
  if (!found.met) throw new Error(describeTuning(found).join(' '));
  return found;
}

export function presetYaml({ changes, house }: Tuning): string {
  return [
    "# Optional house rules, and not the author's.",
    `# ${aim}`,
    ...changes.map(({ label, from, to }) => `#   ${label} is ${to}, not ${from}.`),
    '# docs/playtest.md has the evidence. `npm run playtest` writes both files.',
    writeYaml(house, 3),
  ].join('\n');
}

export function presetBlocks(found: Tuning): Block[] {
  const preset = rulesetOf(found.house);
  const [before, after] = [defaultRules, preset].map(sideEffects);
  return [
    text(aim, `\`tune\` was free to move each attack's cost and damage.`, ...describeTuning(found)),
    table(
      'The changes',
      [{ heading: 'Rule' }, { heading: 'As written' }, { heading: 'In the preset' }],
      found.changes.map(({ label, from, to }) => [label, String(from), String(to)]),
    ),
    table(
      `Shares of attacks, with ${abilities(TOP)}`,
      [{ heading: 'Fight' }, ...preset.attackModes.map(({ name }) => ({ heading: name, unit: 'chance' as const }))],
      [
        duelRow('As written', defaultRules, {}),
        duelRow('The preset', preset, {}),
        duelRow('The preset', preset, { level: TOP }),
        duelRow('The preset', preset, { level: 20 }),
        duelRow('The preset', preset, { distance: premise.distance }),
        teamRow('As written', defaultRules),
        teamRow('The preset', preset),
      ],
    ),
    text(
      'Duels are exact, and teams are simulated. The preset was fitted to one duel, so the other rows show how far it carries.',
      'A cone that is worth aiming at one foe is worth much more against several, so read the next table before adopting it.',
    ),
    table(
      'What else the preset moves',
      [{ heading: 'Measure' }, { heading: 'As written' }, { heading: 'With the preset' }],
      before!.map(([name, was], row) => [name, was, after![row]![1]]),
    ),
  ];
}

function duelRow(name: string, rules: Ruleset, changes: { level?: number; distance?: number }): (string | number)[] {
  const { level = veteran.level, distance = SQUARE } = changes;
  const { shares } = habitsOf(new Referee(), rulesUnder(rules, { ...premise, distance }), TOP, level);
  return [`${name}: a duel at level ${level} and ${distance} ft`, ...shares];
}

function teamRow(name: string, rules: Ruleset): (string | number)[] {
  const team = Array(PARTY).fill(veteran);
  const close = rulesUnder(rules, { ...premise, distance: SQUARE });
  const uses = simulated(fight(close, team, team), sampling.groupTrials).combatants.map((each) => each.uses);
  return [`${name}: teams of ${PARTY} at ${SQUARE} ft`, ...sharesOf(rules.attackModes, uses)];
}

function sideEffects(rules: Ruleset): [string, string][] {
  const counts = rules.attackModes.map(({ unlock }) => unlock).slice(-3);
  const threats = new Scale(rules, PARTY, premise.foeMind).weigh(2, counts);
  const cones = rules.attackModes.filter(({ cone }) => cone);
  return [
    ...cones.flatMap((mode) =>
      [rules.coneShortRange, rules.coneMediumRange].map((feet): [string, string] => [
        `What ${mode.name} adds between teams of 3 at ${feet} ft`,
        pointsOf(worthOfCone(rules, mode, mode.unlock, 3, feet)),
      ]),
    ),
    [
      `Hit Dice that ${listed(counts.map(String))} abilities are worth to a band of 2-HD monsters`,
      threats.map(({ extra }) => `+${Math.round(extra)}`).join(', '),
    ],
    [
      `A psionic swordsman's wins at level ${premise.level}, with the same XP`,
      chanceCell(boutOf(new Referee(), rules, premise, swordsman).chance),
    ],
  ];
}
