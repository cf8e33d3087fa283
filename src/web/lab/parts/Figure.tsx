import './parts.css';
import { Download, Table2 } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { Chart } from '../../../report/charts/chart.ts';
import { csvOf, fileNameOf, tableOf } from '../../../report/charts/table.ts';
import { useSize } from '../../map/use-size.ts';
import { Button } from '../../ui/Button.tsx';
import { download } from '../../ui/files.ts';
import { DataTable } from './DataTable.tsx';

/** The chart library is the app's largest part, and no figure waits for it. */
const drawing = (): Promise<typeof import('../../../report/charts/draw.ts')> =>
  import('../../../report/charts/draw.ts');

/** The most of the page's time that one chart takes while its figures keep changing. */
const BUSY_SHARE = 0.1;

/** A chart with its table and its files. */
export function Figure({ chart }: { chart: Chart }): ReactNode {
  const [tabulated, setTabulated] = useState(false);
  const heading = useId();
  const name = fileNameOf(chart);
  const saveSvg = async (): Promise<void> =>
    download(`${name}.svg`, (await drawing()).svgOf(chart, document), 'image/svg+xml');
  return (
    <figure className="chart" aria-labelledby={heading}>
      <h3 id={heading}>{chart.title}</h3>
      {tabulated ? <DataTable title={chart.title} table={tableOf(chart)} /> : <Drawing chart={chart} />}
      {chart.caption && <small>{chart.caption}</small>}
      <div className="chart-tools screen-only">
        <Button kind="quiet" icon={Table2} aria-pressed={tabulated} onClick={() => setTabulated(!tabulated)}>
          Table
        </Button>
        <Button kind="quiet" icon={Download} onClick={() => download(`${name}.csv`, csvOf(tableOf(chart)), 'text/csv')}>
          CSV
        </Button>
        <Button kind="quiet" icon={Download} onClick={saveSvg}>
          SVG
        </Button>
      </div>
    </figure>
  );
}

function Drawing({ chart }: { chart: Chart }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const restUntil = useRef(0);
  const { width } = useSize(frame);
  useEffect(() => {
    if (width === 0) return;
    let timer = 0;
    let wanted = true;
    drawing().then(
      ({ drawChart }) => {
        const draw = (): void => {
          const started = performance.now();
          frame.current?.replaceChildren(drawChart(chart, width, document));
          restUntil.current = started + (performance.now() - started) / BUSY_SHARE;
        };
        if (wanted) timer = window.setTimeout(draw, restUntil.current - performance.now());
      },
      () => frame.current?.replaceChildren('The chart could not be loaded. Its table has the same figures.'),
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [chart, width]);
  return <div ref={frame} className="chart-frame" />;
}
