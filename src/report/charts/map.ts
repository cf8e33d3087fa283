import * as Plot from '@observablehq/plot';
import type { MapChart } from './chart.ts';
import { type Canvas, footAxis, type Layout, tickText } from './layout.ts';
import { type Stretch, stretchesOf } from './table.ts';

export function mapLayout(chart: MapChart, { width, fill }: Canvas): Layout {
  const stretches = stretchesOf(chart);
  const regions = chart.regions
    .map((name, look) => ({ name, look, stretches: stretches.filter(({ region }) => region === name) }))
    .filter((region) => region.stretches.length > 0);
  const edges = {
    x1: ({ from }: Stretch) => from - 0.5,
    x2: ({ to }: Stretch) => to + 0.5,
    y1: ({ y }: Stretch) => y - 0.5,
    y2: ({ y }: Stretch) => y + 0.5,
  };
  return {
    xTitle: chart.x.title,
    yTitle: chart.y.title,
    legend: regions,
    plot: {
      height: Math.min(440, width * 0.92),
      marginLeft: 34,
      marks: [
        footAxis('whole', width),
        Plot.axisY({ ticks: 6, tickSize: 4, tickFormat: tickText('whole'), label: null }),
        regions.map((each) =>
          Plot.rect(each.stretches, { ...edges, fill: fill(each.look), shapeRendering: 'crispEdges' }),
        ),
        Plot.frame({ strokeOpacity: 0.6 }),
      ],
    },
  };
}
