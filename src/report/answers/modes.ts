import { grouped, listed } from '../../base/words.ts';
import { exact, type NamedChart } from '../charts/chart.ts';
import { bestMoveChart } from '../charts/lab-charts.ts';
import { duelist, isAttack, reachableModes } from '../study/builds.ts';
import { sampling } from '../study/contest.ts';
import { matters } from '../study/worth.ts';
import type { Study } from '../study.ts';
import { abilities, allExact, duelMethod, pointsOf, verb } from './phrases.ts';
import { type Place, type Role, rolesOf } from './roles.ts';
import { type Block, prose, type Section, text } from './section.ts';

function solvedThroughout({ duels, worths }: Study): boolean {
  return allExact([...duels.map(({ first }) => first), ...worths.flatMap(({ early, late }) => [early, late])]);
}

function namesIn(roles: readonly Role[], place: Place): string[] {
  return roles.filter((role) => role.place === place).map(({ mode }) => mode.name);
}

export function modesHeadline(study: Study): string {
  if (study.worths.length === 0) return 'Nobody can manifest enough abilities for any mode.';
  const roles = rolesOf(study);
  const [useless, groups, outgrown] = (['useless', 'groups', 'outgrown'] as const).map((place) =>
    namesIn(roles, place),
  ) as [string[], string[], string[]];
  const never = solvedThroughout(study) ? `${verb(useless, 'is', 'are')} never worth using` : 'showed no clear gain';
  return prose(
    useless.length > 0
      ? `${listed(useless)} ${never} in any fight tried.`
      : `No mode ${namesIn(roles, 'unreachable').length > 0 ? 'within reach ' : ''}is useless.`,
    groups.length > 0 && `${listed(groups)} ${verb(groups, 'earns its', 'earn their')} keep only in group fights.`,
    outgrown.length > 0 && `${listed(outgrown)} ${verb(outgrown, 'is', 'are')} outgrown once better modes come.`,
  );
}

export function answerModes(study: Study): Section {
  const roles = rolesOf(study);
  const labels: Record<Place, string> = {
    lasting: 'Worth using',
    marginal: 'Marginal',
    groups: 'For groups',
    outgrown: 'Outgrown',
    useless: solvedThroughout(study) ? 'Never worth using' : 'No clear gain',
    unreachable: 'Out of reach',
  };
  const unreachable = namesIn(roles, 'unreachable');
  const table: Block = {
    kind: 'table',
    title: 'The modes',
    table: {
      columns: [{ heading: 'Mode' }, { heading: 'Verdict' }],
      rows: roles.map(({ mode, place, when }) => [mode.name, `${labels[place]}. ${when}`]),
    },
  };
  return {
    id: 'modes',
    question: 'When is each mode worth using?',
    verdict: prose(
      modesHeadline(study),
      study.worths.length > 0 && unreachable.length > 0 && `Nobody can reach ${listed(unreachable, 'or')}.`,
    ),
    blocks: study.worths.length === 0 ? [table] : [introduction(study), table, ...evidence(study)],
  };
}

function introduction(study: Study): Block {
  // The first attack mode meets a foe who cannot strike back, so it would always head the list.
  const first = reachableModes(study.rules).find(isAttack)?.name;
  const [greatest] = study.worths
    .filter(({ name, early }) => name !== first && matters(early))
    .sort((a, b) => b.early.value - a.early.value);
  return text(
    'Each mode was tested by playing the same fight with it and without it, against foes who lack it: once when it has just arrived, and once with every mode to hand.',
    'Its worth is in percentage points, so from 50% to 55% is 5 points. A margin is hit points less psionic damage.',
    greatest &&
      `After the first attack, the mode that changes a duel most is ${greatest.name}, which adds ${pointsOf(greatest.early)} to the chance of winning when it arrives.`,
    !solvedThroughout(study) &&
      'Under these rules some or all duels are beyond the solver. Those were simulated with a sensible tactic in place of best play, so a small gain can go unseen.',
  );
}

function evidence(study: Study): Block[] {
  const { rules, duels, map } = study;
  const top = duels.at(-1)!.abilities;
  const charts = [worthChart(study), ...(reachableModes(rules).some(isAttack) ? [usesChart(study)] : [])];
  const blocks = charts.map((chart): Block => ({ kind: 'chart', chart }));
  if (!map) return [...blocks, { kind: 'note', text: 'A map of best moves needs the solver, so there is none here.' }];
  const chart = bestMoveChart(rules, { ...map, name: 'the attacker', foe: 'the foe' });
  const caption = `Two psionics of level ${duelist(top).level} with ${abilities(top)}, ${rules.unplacedDistance} ft apart, neither paying for a defense. ${chart.caption}`;
  return [
    ...blocks,
    { kind: 'chart', chart: { ...chart, title: 'The best attack, with every mode to hand', caption } },
  ];
}

function worthChart({ worths }: Study): NamedChart {
  const series = [
    { name: 'When it arrives', figures: worths.map(({ early }) => early) },
    { name: 'With every mode to hand', figures: worths.map(({ late }) => late) },
  ];
  return {
    kind: 'bars',
    title: 'What each mode is worth in a duel',
    caption: `${duelMethod(series.flatMap(({ figures }) => figures))} The foe lacks the mode, and a cone is tried where it is strongest. A dash means that an even duel never calls on the mode.`,
    namesTitle: 'Mode',
    names: worths.map(({ name }) => name),
    measure: { title: 'Points added to the chance of winning', unit: 'points' },
    series,
  };
}

function usesChart({ rules, duels }: Study): NamedChart {
  const attacks = reachableModes(rules).filter(isAttack);
  const total = (uses: Readonly<Record<string, number>>): number =>
    attacks.reduce((sum, { name }) => sum + (uses[name] ?? 0), 0) || 1;
  const method = allExact(duels.map(({ first }) => first))
    ? 'Exact, with best play'
    : `From ${grouped(sampling.pairTrials)} simulated duels in each column, seed ${sampling.seed}`;
  return {
    kind: 'grid',
    title: 'Which attacks get used',
    caption: `${method}, for the one who goes first in an even duel at ${rules.unplacedDistance} ft. A blank means that the mode has not arrived.`,
    namesTitle: 'Abilities',
    names: duels.map((duel) => String(duel.abilities)),
    seriesTitle: 'Mode',
    measure: { title: 'its share of attacks', unit: 'chance' },
    series: attacks.map(({ name, unlock }) =>
      exact(
        name,
        duels.map(({ abilities: held, uses }) => (held < unlock ? null : (uses[name] ?? 0) / total(uses))),
      ),
    ),
  };
}
