import './lab.css';
import type { ReactNode } from 'react';
import { useRoute } from '../shell/route.ts';
import { TabbedHead } from '../ui/TabbedHead.tsx';
import { BenchTab } from './bench/BenchTab.tsx';
import { CareerTab } from './career/CareerTab.tsx';
import { DuelTab } from './duel/DuelTab.tsx';
import { ExpeditionTab } from './expedition/ExpeditionTab.tsx';
import { ForecastTab } from './forecast/ForecastTab.tsx';
import { ReportTab } from './report/ReportTab.tsx';

// biome-ignore format: one line a tab
const tabs = [
  { path: 'forecast', title: 'Forecast', question: 'Will this kill my party?', View: ForecastTab },
  { path: 'expedition', title: 'Expedition', question: 'How far will they get, and in what state?', View: ExpeditionTab },
  { path: 'duel', title: 'Duel', question: 'Who wins, one on one, and how?', View: DuelTab },
  { path: 'career', title: 'Career', question: 'Who becomes psionic, and what do they get?', View: CareerTab },
  { path: 'bench', title: 'Bench', question: 'What would this house rule do?', View: BenchTab },
  { path: 'report', title: 'Report', question: 'How good are these rules?', View: ReportTab },
];

export function LabScreen(): ReactNode {
  const [path] = useRoute().rest;
  const current = tabs.find((tab) => tab.path === path) ?? tabs[0]!;
  return (
    <div className="page lab">
      <TabbedHead screen={{ path: 'lab', title: 'Lab' }} pages={tabs} shown={current} />
      <h2 className="screen-only">{current.question}</h2>
      <current.View />
    </div>
  );
}
