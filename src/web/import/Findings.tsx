import { Fragment, type ReactNode } from 'react';
import { grouped } from '../../base/words.ts';
import type { Imported, Remark } from '../../files/import/imported.ts';
import { type Preview, previewAbilities, previewEntries } from '../../files/import/preview.ts';
import { digest } from '../../files/import/remarks.ts';
import type { ImportPlan } from './plan.ts';

const MOST_SHOWN = 200;
/** These go on a line under the figures, where a phone can show them. */
const WORDY = ['Attacks', 'Traits', 'Effect'];

/** What was read, what could not be, and what was left to the GM, assumed and ignored. */
export function Findings({ imported, plan }: { imported: Imported; plan: ImportPlan }): ReactNode {
  const preview = imported.abilities ? previewAbilities(imported.abilities) : previewEntries(plan.entries);
  return (
    <>
      <RemarkList title="Not read" remarks={imported.unread} className="problem" />
      <RemarkList
        title="Left to you"
        remarks={[...plan.unapplied, ...imported.unapplied]}
        className="card import-left"
      />
      {preview.rows.length > 0 && <PreviewTable title={`Read as ${imported.format}`} preview={preview} />}
      <div className="columns import-remarks">
        <RemarkList title="Assumed" remarks={[...plan.assumed, ...imported.assumed]} />
        <RemarkList title="Ignored" remarks={[...plan.ignored, ...imported.ignored]} />
      </div>
    </>
  );
}

function PreviewTable({ title, preview: { headings, rows } }: { title: string; preview: Preview }): ReactNode {
  const shown = rows.slice(0, MOST_SHOWN);
  const filled = [...headings.keys()].filter((column) => shown.some((row) => row[column] !== ''));
  const columns = filled.filter((column) => !WORDY.includes(headings[column]!));
  const wordsOf = (row: Preview['rows'][number]): string[] =>
    WORDY.flatMap((heading) => (row[headings.indexOf(heading)] ? `${heading}: ${row[headings.indexOf(heading)]}` : []));
  return (
    <div>
      <h3>{title}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="import-preview" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {headings[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => (
              <Fragment key={String(index)}>
                <tr>
                  {columns.map((column) => (
                    <td key={column}>{row[column]}</td>
                  ))}
                </tr>
                {wordsOf(row).map((words) => (
                  <tr key={words} className="import-words">
                    <td colSpan={columns.length}>
                      <p>{words}</p>
                    </td>
                  </tr>
                ))}
              </Fragment>
            ))}
          </tbody>
        </table>
      </section>
      <More than={rows.length} />
    </div>
  );
}

function RemarkList({
  title,
  remarks,
  className,
}: {
  title: string;
  remarks: readonly Remark[];
  className?: string;
}): ReactNode {
  const all = digest(remarks);
  if (all.length === 0) return null;
  return (
    <section className={className} aria-label={title}>
      <h3>{title}</h3>
      <ul className="import-list">
        {all.slice(0, MOST_SHOWN).map(({ place, text }) => (
          <li key={text}>
            {text} <small className="soft">{place}</small>
          </li>
        ))}
      </ul>
      <More than={all.length} />
    </section>
  );
}

function More({ than }: { than: number }): ReactNode {
  return than > MOST_SHOWN && <p className="soft">And {grouped(than - MOST_SHOWN)} more.</p>;
}
