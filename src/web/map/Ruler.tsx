import type { ReactNode } from 'react';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import type { Point } from '../../rules/state/state.ts';
import { type Camera, toScreen } from './camera.ts';
import { along, bearing, midway } from './points.ts';

export type Span = readonly [from: Point, to: Point];

export function Ruler({ rules, camera, span }: { rules: Ruleset; camera: Camera; span: Span }): ReactNode {
  const [from, to] = [toScreen(camera, span[0]), toScreen(camera, span[1])];
  const [x, y] = along(midway(from, to), bearing(from, to) - 90, 22);
  return (
    <g className="ruler">
      <path d={`M${from} L${to}`} />
      <circle cx={from[0]} cy={from[1]} r={3} />
      <circle cx={to[0]} cy={to[1]} r={3} />
      <text x={x} y={y}>
        {distanceBetween(rules, ...span)} ft
      </text>
    </g>
  );
}
