import './rules.css';
import type { ReactNode } from 'react';
import { useRoute } from '../shell/route.ts';
import { TabbedHead } from '../ui/TabbedHead.tsx';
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
      <TabbedHead screen={{ path: 'rules', title: 'Rules' }} pages={pages} shown={shown} />
      <shown.View />
    </div>
  );
}
