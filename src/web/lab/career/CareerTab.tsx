import { type ReactNode, useMemo } from 'react';
import { limits } from '../../../base/limits.ts';
import { grouped, percent } from '../../../base/words.ts';
import type { Career } from '../../../lab/career.ts';
import { type Chart, exact } from '../../../report/charts/chart.ts';
import { abilitiesChart, modesChart, psionicChanceChart } from '../../../report/charts/lab-charts.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { useTable } from '../../store/table.ts';
import { WholeField } from '../../ui/WholeField.tsx';
import { Figure } from '../parts/Figure.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import type { InputOf } from '../work/jobs.ts';
import { useJob } from '../work/use-job.ts';
import { useProspect } from './prospect.ts';

/** Drawn beside the chosen score, for scale. */
const OTHER_SCORES = [12, 18];

export function CareerTab(): ReactNode {
  const { rules } = useTable();
  const { mind, level } = useProspect();
  const asked = useMemo(
    (): InputOf<'careers'> => [...new Set([mind, ...OTHER_SCORES])].map((score) => [rules, score, level]),
    [rules, mind, level],
  );
  const job = useJob('careers', asked);
  const { result } = job;
  const charts = useMemo(() => result && chartsOf(rules, result), [rules, result]);
  return (
    <>
      <div className="lab-controls">
        <WholeField
          label="MIND"
          min={0}
          max={limits.score}
          value={mind}
          onChange={(score) => useProspect.setState({ mind: score })}
        />
        <WholeField
          label="Up to level"
          min={1}
          max={limits.level}
          value={level}
          onChange={(last) => useProspect.setState({ level: last })}
        />
      </div>
      {result && charts && (
        <div className="lab-stack answer" aria-busy={job.stale}>
          <Prospects career={result[0]!} />
          <div className="columns chart-pairs">
            {charts.map((chart) => (
              <Figure key={chart.title} chart={chart} />
            ))}
          </div>
        </div>
      )}
      {job.status !== 'done' && <JobStatus job={job} />}
    </>
  );
}

function Prospects({ career }: { career: Career }): ReactNode {
  const { mind, psionic, level, meanAbilities, xp, extraXp } = career;
  return (
    <p className="lab-answer">
      With MIND {mind}, <b>{percent(psionic, 0)}</b> of characters pass the psionic check. By level {level}, one who is
      psionic holds <b>{meanAbilities.toFixed(2)} abilities</b> on average, and has paid{' '}
      <b>{grouped(Math.round(extraXp))} XP</b> for them on top of the usual {grouped(xp)}.
    </p>
  );
}

function chartsOf(rules: Ruleset, careers: readonly Career[]): Chart[] {
  const chosen = careers[0]!;
  const { abilities, level, mind } = chosen;
  const spread: Chart = {
    kind: 'columns',
    title: `Abilities at level ${level}`,
    caption: `Exact, for a character with MIND ${mind} who is psionic.`,
    x: { title: 'Abilities held', unit: 'whole' },
    y: { title: 'Chance', unit: 'chance' },
    xs: [...abilities.keys()],
    series: [exact('Chance', abilities)],
  };
  return [psionicChanceChart(rules), abilitiesChart(careers), modesChart(rules, chosen), spread];
}
