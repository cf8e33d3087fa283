import './report.css';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Block, Report, Section } from '../../../report/report.ts';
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
  const { result, status } = job;
  useEffect(() => {
    if (result && status === 'done') studied.set(rules, result);
  }, [rules, result, status]);
  return (
    <>
      {status !== 'done' && (
        <div className="stack">
          <p className="soft">Every verdict is worked out afresh for this campaign’s rules, one after another.</p>
          <JobStatus job={job} />
        </div>
      )}
      {result && !job.stale && <Findings report={result} whole={status === 'done'} />}
    </>
  );
}

function Findings({ report, whole = true }: { report: Report; whole?: boolean }): ReactNode {
  const { title, subject, premise, sections, method } = report;
  return (
    <article className="playtest">
      <header className="stack">
        <h2 className="print-only">{title}</h2>
        <div className="section-head">
          <p className="lede">{subject}</p>
          <Button icon={Download} disabled={!whole} onClick={() => savePage(report)}>
            Save as a page
          </Button>
        </div>
        <ol className="playtest-summary" aria-label="Verdicts">
          {sections.map((section) => (
            <li key={section.id}>
              {/* The address holds the screen, so this cannot be a link to an anchor. */}
              <Button kind="quiet" onClick={() => turnTo(section.id)}>
                {section.question}
              </Button>
              <Finding section={section} />
            </li>
          ))}
        </ol>
        <small>{premise}</small>
      </header>
      {sections.map((section) => (
        <section key={section.id} className="lab-stack">
          <h2 id={`playtest-${section.id}`} tabIndex={-1}>
            {section.question}
          </h2>
          <div className="playtest-finding">
            <Finding section={section} />
          </div>
          <Blocks blocks={section.blocks} />
        </section>
      ))}
      <section className="lab-stack">
        <h2>Builds and method</h2>
        <Blocks blocks={method} />
      </section>
    </article>
  );
}

function Finding({ section: { verdict, range, advice } }: { section: Section }): ReactNode {
  return (
    <>
      <p className="playtest-verdict">{verdict}</p>
      <small>{range}</small>
      <p className="playtest-advice">
        <b>To change:</b> {advice}
      </p>
    </>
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
