import { dump } from 'js-yaml';
import { listed } from '../../src/base/words.ts';
import { abilities, pointsOf } from '../../src/report/answers/phrases.ts';
import { type Block, text } from '../../src/report/answers/section.ts';
import type { Figure } from '../../src/report/charts/chart.ts';
import { cellText } from '../../src/report/charts/table.ts';
import { CONE_SIZES } from '../../src/report/study/groups.ts';
import { QUOTED_LEVEL } from '../../src/report/study/swordsman.ts';
import type { Study } from '../../src/report/study.ts';
import type { HouseRules } from '../../src/rules/data/ruleset.ts';
import { type Remedy, worthOf } from './remedies.ts';

export const presetFile: string = 'examples/every-mode-counts.yaml';

export function presetYaml(remedies: readonly Remedy[], house: HouseRules): string {
  const reasons = remedies.map(
    ({ use, change }) => `#   ${change.words}, which gives ${use.name} a use with ${abilities(use.rank)}.`,
  );
  return [
    "# Optional house rules, and not the author's: the smallest changes that give each paid mode a use in a duel.",
    ...reasons,
    '# docs/playtest.md has the evidence. `npm run playtest` writes both files.',
    dump(house),
  ].join('\n');
}

export function presetBlocks(remedies: readonly Remedy[], before: Study, after: Study): Block[] {
  const refusals = remedies.flatMap(({ use, refused }) =>
    refused.map(({ change, spoils }) => `"${change.words}" helps ${use.name} but leaves ${spoils.name} with no use.`),
  );
  return [
    text(
      `A duelist has no use for ${listed(
        remedies.map(({ use }) => `${use.name} with ${abilities(use.rank)}`),
        'or',
      )}.`,
      "For each, the lab tried moving one number by 1, then by 2, and so on: the mode's cost, damage or bonus, or a rival mode's cost.",
      'It kept the smallest change that makes the mode worth a tenth of a point or more and leaves every other mode its use.',
      'The free defenses are left alone, since each is meant to replace the last.',
    ),
    {
      kind: 'table',
      title: 'Worth in a duel, in points, solved exactly',
      table: {
        columns: [
          { heading: 'Mode' },
          { heading: 'Abilities', unit: 'whole' },
          { heading: 'Change' },
          { heading: 'As written', unit: 'number' },
          { heading: 'With the preset', unit: 'number' },
        ],
        rows: remedies.map(({ use, change }) => [
          use.name,
          use.rank,
          change.words,
          ...[before, after].map(({ rules }) => 100 * Math.max(0, worthOf(rules, use).value)),
        ]),
      },
    },
    ...(refusals.length > 0 ? [text('Some changes as small were turned down.', ...refusals)] : []),
    text(
      'These are niches, as the smallest changes must be. A mode that was already good in a group gets better there too, so leave its line out if your fights are mostly between groups.',
    ),
    {
      kind: 'table',
      title: 'What else the preset moves',
      table: {
        columns: [{ heading: 'Measure' }, { heading: 'As written' }, { heading: 'With the preset' }],
        rows: sideEffects(before).map(([name, was], row) => [name, was, sideEffects(after)[row]![1]]),
      },
    },
  ];
}

function sideEffects({ worths, cones, auras, price }: Study): [string, string][] {
  const row = (name: string, figure: Figure): [string, string] => [name, pointsOf(figure)];
  const { sameXp } = price.bouts.find(({ level }) => level === QUOTED_LEVEL)!;
  return [
    ...worths.slice(-3).map(({ name, early }) => row(`${name} in a duel, when it arrives`, early)),
    ...cones.map(({ mode, bands: [near] }) =>
      row(`${mode.name} on ${CONE_SIZES[1]} psionics within ${near!.feet} ft`, near!.worths![1]!),
    ),
    ...auras.map(({ mode, worths: [one] }) => row(`${mode.name} over one swordsman`, one!)),
    [`A psionic swordsman's wins at level ${QUOTED_LEVEL}, with the same XP`, cellText(sameXp.value, 'chance')],
  ];
}
