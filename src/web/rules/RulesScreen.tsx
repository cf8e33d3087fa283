import './rules.css';
import type { ReactNode } from 'react';
import { useRoute } from '../shell/route.ts';
import { AbilityTable } from './AbilityTable.tsx';
import { HouseRules } from './HouseRules.tsx';
import { Reference } from './Reference.tsx';
import { Summary } from './Summary.tsx';

const pages = [
  { path: 'reference', title: 'Reference', View: Reference },
  { path: 'summary', title: 'One page', View: Summary },
  { path: 'house', title: 'House rules', View: HouseRules },
  { path: 'abilities', title: 'Abilities', View: AbilityTable },
];

export function RulesScreen(): ReactNode {
  const asked = useRoute((route) => route.rest[0]);
  const shown = pages.find(({ path }) => path === asked) ?? pages[0]!;
  return (
    <div className="page">
      <div className="page-head screen-only">
        <h1>Rules</h1>
        <nav className="tabs" aria-label="Rules">
          {pages.map((page) => (
            <a key={page.path} href={`#/rules/${page.path}`} aria-current={page === shown ? 'page' : undefined}>
              {page.title}
            </a>
          ))}
        </nav>
      </div>
      <shown.View />
    </div>
  );
}
