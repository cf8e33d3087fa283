import './report.css';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Block, Report } from '../../../report/report.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { useTable } from '../../store/table.ts';
import { Button } from '../../ui/Button.tsx';
import { download } from '../../ui/files.ts';
import { DataTable } from '../parts/DataTable.tsx';
import { Figure } from '../parts/Figure.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import { useJob } from '../work/use-job.ts';

/** A study takes seconds, so it is kept for as long as its rules are. */
const studied = new WeakMap<Ruleset, Report>();

export function ReportTab(): ReactNode {
  const { rules } = useTable();
  return <Study key={JSON.stringify(rules.house)} rules={rules} />;
}

function Study({ rules }: { rules: Ruleset }): ReactNode {
  const known = studied.get(rules);
  return known ? <Findings report={known} /> : <FreshStudy rules={rules} />;
}

function FreshStudy({ rules }: { rules: Ruleset }): ReactNode {
  const job = useJob('playtest', rules);
  const { result } = job;
  useEffect(() => {
    if (result) studied.set(rules, result);
  }, [rules, result]);
  if (result) return <Findings report={result} />;
  return (
    <div className="stack">
      <p className="lab-answer">
        Every figure and verdict is worked out afresh for this campaign’s rules, which takes some seconds.
      </p>
      <JobStatus job={job} />
    </div>
  );
}

function Findings({ report }: { report: Report }): ReactNode {
  const { title, subject, headlines, sections, method } = report;
  return (
    <article className="playtest">
      <header className="stack">
        <h2 className="print-only">{title}</h2>
        <div className="section-head">
          <p className="lede">{subject}</p>
          <Button icon={Download} onClick={() => savePage(report)}>
            Save as a page
          </Button>
        </div>
        <ul className="playtest-headlines">
          {headlines.map((headline) => (
            <li key={headline}>{headline}</li>
          ))}
        </ul>
      </header>
      <nav className="playtest-contents screen-only" aria-label="Questions">
        {sections.map(({ id, question }) => (
          // The address holds the screen, so these cannot be links to anchors.
          <Button key={id} kind="quiet" onClick={() => turnTo(id)}>
            {question}
          </Button>
        ))}
      </nav>
      {sections.map(({ id, question, verdict, blocks }) => (
        <section key={id} className="lab-stack">
          <h2 id={`playtest-${id}`} tabIndex={-1}>
            {question}
          </h2>
          <p className="playtest-verdict">{verdict}</p>
          <Blocks blocks={blocks} />
        </section>
      ))}
      <section className="lab-stack">
        <h2>Builds and method</h2>
        <Blocks blocks={method} />
      </section>
    </article>
  );
}

function turnTo(id: string): void {
  const heading = document.getElementById(`playtest-${id}`)!;
  heading.focus();
  heading.scrollIntoView();
}

async function savePage(report: Report): Promise<void> {
  const { pageOf } = await import('../../../report/page.ts');
  download('playtest.html', pageOf(report, document), 'text/html');
}

function Blocks({ blocks }: { blocks: readonly Block[] }): ReactNode {
  return [...blocks.entries()].map(([place, block]) => {
    if (block.kind === 'chart') return <Figure key={place} chart={block.chart} />;
    if (block.kind === 'table')
      return (
        <div key={place} className="stack">
          <h3>{block.title}</h3>
          <DataTable title={block.title} table={block.table} />
        </div>
      );
    const Tag = ({ text: 'p', note: 'small', heading: 'h3' } as const)[block.kind];
    return <Tag key={place}>{block.text}</Tag>;
  });
}
