import { Fragment, type ReactNode } from 'react';
import { type Source, sourceNames } from '../../rules/data/settings.ts';
import { credit } from '../../text/credit.ts';
import { rulebook } from '../../text/rulebook.ts';
import { useTable } from '../store/table.ts';
import { ModeTables } from './ModeTables.tsx';

function Mark({ source }: { source: Source | 'house rule' }): ReactNode {
  return (
    <span className="source" data-source={source}>
      {source}
    </span>
  );
}

export function Reference(): ReactNode {
  const { rules } = useTable();
  return (
    <>
      <p className="soft">
        The rules in force, with your house rules worked in. Each passage is marked as from <Mark source="posts" />{' '}
        {sourceNames.posts}, <Mark source="base game" /> {sourceNames['base game']}, or <Mark source="our ruling" />{' '}
        where neither says. One that you have changed is marked as a <Mark source="house rule" />.
      </p>
      <ModeTables />
      {rulebook(rules).map(({ title, rules: inChapter }) => (
        <section key={title} className="chapter">
          <h2>{title}</h2>
          <div>
            {inChapter.map(({ title, parts }) => (
              <div key={title} className="rule">
                <h3>{title}</h3>
                <p>
                  {parts.map(({ source, text }) => (
                    <Fragment key={text}>
                      <Mark source={source} /> {text}{' '}
                    </Fragment>
                  ))}
                </p>
              </div>
            ))}
          </div>
        </section>
      ))}
      <small>{credit}</small>
    </>
  );
}
