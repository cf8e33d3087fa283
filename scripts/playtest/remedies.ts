// The search behind the preset. Duels are solved exactly, so no result here owes anything to a seed.

import { signed } from '../../src/base/words.ts';
import { isAttack, type Mode, ranksOf } from '../../src/report/study/builds.ts';
import { matters, worthInDuel } from '../../src/report/study/worth.ts';
import { type HouseRules, modesByArrival, overlay, type Ruleset, rulesetOf } from '../../src/rules/data/ruleset.ts';

/** A mode in the hands of a duelist with this many abilities. */
export interface Use {
  readonly name: string;
  readonly rank: number;
}

export interface Change {
  readonly house: HouseRules;
  readonly words: string;
}

export interface Remedy {
  readonly use: Use;
  readonly change: Change;
  /** Changes no larger that would also have worked, but at the cost of another mode's use. */
  readonly refused: readonly { readonly change: Change; readonly spoils: Use }[];
}

const LARGEST_STEP = 6;

export function worthOf(rules: Ruleset, { name, rank }: Use): { value: number } {
  return worthInDuel(rules, modesByArrival(rules).find((mode) => mode.name === name)!, rank);
}

/** Each mode when it arrives, and with every mode to hand. */
function usesOf(rules: Ruleset): Use[] {
  const top = ranksOf(rules).at(-1)!;
  return modesByArrival(rules).flatMap(({ name, unlock }) =>
    [...new Set([unlock, top])].map((rank) => ({ name, rank })),
  );
}

/** Every way to move one number by `step` in the mode's favour. */
function changesFor(rules: Ruleset, mode: Mode, step: number): Change[] {
  const kind = isAttack(mode) ? 'attackModes' : 'defenseModes';
  const change = ({ name }: Mode, values: object, words: string): Change => ({
    house: { [kind]: { [name]: values } },
    words: `${name} ${words}`,
  });
  const priced = (each: Mode, cost: number): Change => change(each, { cost }, `costs ${cost} HP, not ${each.cost}`);
  const stronger = isAttack(mode)
    ? change(
        mode,
        { damage: `${mode.damage.text}+${step}` },
        `deals ${mode.damage.text}+${step}, not ${mode.damage.text}`,
      )
    : change(mode, { bonus: mode.bonus + step }, `gives ${signed(mode.bonus + step)}, not ${signed(mode.bonus)}`);
  const rivals = rules[kind].filter(({ name }) => name !== mode.name);
  return [
    stronger,
    ...(mode.cost >= step ? [priced(mode, mode.cost - step)] : []),
    ...rivals.map((rival) => priced(rival, rival.cost + step)),
  ];
}

function remedyFor(rules: Ruleset, use: Use): Remedy {
  const mode = modesByArrival(rules).find(({ name }) => name === use.name)!;
  const kept = usesOf(rules).filter((each) => matters(worthOf(rules, each)));
  const refused: Remedy['refused'][number][] = [];
  for (let step = 1; step <= LARGEST_STEP; step++) {
    const working = changesFor(rules, mode, step)
      .map((change) => ({ change, changed: rulesetOf(overlay(rules.house, change.house)) }))
      .map((each) => ({ ...each, worth: worthOf(each.changed, use) }))
      .filter(({ worth }) => matters(worth))
      .sort((a, b) => b.worth.value - a.worth.value);
    for (const { change, changed } of working) {
      const spoils = kept.find((each) => !matters(worthOf(changed, each)));
      if (!spoils) return { use, change, refused };
      refused.push({ change, spoils });
    }
  }
  throw new Error(`No change of up to ${LARGEST_STEP} gives ${use.name} a use.`);
}

/** For each paid mode, the first stage at which a duelist has no use for it, mended on top of those before it. */
export function findRemedies(start: Ruleset): { remedies: Remedy[]; mended: Ruleset } {
  const remedies: Remedy[] = [];
  let mended = start;
  for (const { name } of modesByArrival(start).filter(({ cost }) => cost > 0)) {
    const idle = usesOf(mended).find((use) => use.name === name && !matters(worthOf(mended, use)));
    if (!idle) continue;
    const remedy = remedyFor(mended, idle);
    remedies.push(remedy);
    mended = rulesetOf(overlay(mended.house, remedy.change.house));
  }
  return { remedies, mended };
}
