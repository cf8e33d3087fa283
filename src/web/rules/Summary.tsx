import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { credit } from '../../text/credit.ts';
import { rulebook } from '../../text/rulebook.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { ModeTables } from './ModeTables.tsx';

/** The rules in force, set to print on one sheet. */
export function Summary(): ReactNode {
  const { rules } = useTable();
  return (
    <article className="summary card">
      <div className="section-head">
        <h2>Psionics on one page</h2>
        <Button icon={Printer} onClick={() => print()}>
          Print
        </Button>
      </div>
      <ModeTables />
      <div className="summary-text">
        {rulebook(rules).map(({ title, rules: inChapter }) => (
          <section key={title}>
            <h3>{title}</h3>
            {inChapter.map(({ title, parts }) => (
              <p key={title}>
                <b>{title}.</b>{' '}
                {parts.map(({ source, text }) => (
                  <span key={text} className={source === 'our ruling' ? 'ruling' : undefined}>
                    {source === 'house rule' && <b>[{source}] </b>}
                    {text}{' '}
                  </span>
                ))}
              </p>
            ))}
          </section>
        ))}
      </div>
      <small>Our rulings are in italics. {credit}</small>
    </article>
  );
}
