import type { ReactNode } from 'react';

interface Page {
  readonly path: string;
  readonly title: string;
}

interface Props {
  /** The screen's own title and address. */
  readonly screen: Page;
  readonly pages: readonly Page[];
  readonly shown: Page;
}

/** The head of a screen that has several pages, with a link to each. */
export function TabbedHead({ screen, pages, shown }: Props): ReactNode {
  return (
    <div className="page-head screen-only">
      <h1>{screen.title}</h1>
      <nav className="tabs" aria-label={screen.title}>
        {pages.map((page) => (
          <a key={page.path} href={`#/${screen.path}/${page.path}`} aria-current={page === shown ? 'page' : undefined}>
            {page.title}
          </a>
        ))}
      </nav>
    </div>
  );
}
