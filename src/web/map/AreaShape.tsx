import type { ReactNode } from 'react';
import type { Band } from '../../rules/state/events.ts';
import type { Point } from '../../rules/state/state.ts';
import type { OwnView } from '../../seats/view.ts';
import { type Camera, toScreen } from './camera.ts';
import { along, bearing } from './points.ts';

/** A phone is given these settings alone. */
type ConeRules = OwnView['cones'];

export interface Cone {
  readonly shape: 'cone';
  readonly from: Point;
  readonly toward: Point;
  /** Null for no limit. */
  readonly range: number | null;
  /** Whether its damage depends on the distance, as a psionic cone's does. */
  readonly banded: boolean;
}

interface Burst {
  readonly shape: 'burst';
  readonly centre: Point;
  readonly radius: number;
}

export type Area = Cone | Burst;

/** How far a cone is drawn. One with no limit is shown well into its last band. */
function lengthOf(rules: ConeRules, { range }: Cone): number {
  return range ?? rules.coneMediumRange * 2;
}

/** The farthest points of an area, for a view that should hold it. */
export function outlineOf(rules: ConeRules, area: Area): Point[] {
  if (area.shape === 'burst') return [0, 90, 180, 270].map((degrees) => along(area.centre, degrees, area.radius));
  const aim = bearing(area.from, area.toward);
  return [-0.5, 0, 0.5].map((side) => along(area.from, aim + side * rules.coneAngle, lengthOf(rules, area)));
}

export function bandMultiplier(rules: ConeRules, band: Band): string {
  const times = { short: rules.coneShortMultiplier, medium: 1, long: rules.coneLongMultiplier }[band];
  return `×${times === 0.5 ? '½' : times}`;
}

export function AreaShape({ rules, camera, area }: { rules: ConeRules; camera: Camera; area: Area }): ReactNode {
  if (area.shape === 'cone') return <ConeBands rules={rules} camera={camera} cone={area} />;
  const [x, y] = toScreen(camera, area.centre);
  return (
    <g className="burst">
      <circle cx={x} cy={y} r={area.radius * camera.scale} />
      <path d={`M${x - 6} ${y}h12M${x} ${y - 6}v12`} />
    </g>
  );
}

function ConeBands({ rules, camera, cone }: { rules: ConeRules; camera: Camera; cone: Cone }): ReactNode {
  const origin = toScreen(camera, cone.from);
  const aim = bearing(cone.from, cone.toward);
  const half = rules.coneAngle / 2;
  const length = lengthOf(rules, cone);
  const at = (turn: number, feet: number): Point => along(origin, aim + turn, feet * camera.scale);
  // Two arcs, because one cannot draw a full circle.
  const rim = (feet: number, way: 1 | -1): string => {
    const arc = `A${feet * camera.scale} ${feet * camera.scale} 0 0 ${way === 1 ? 1 : 0}`;
    return `${at(-way * half, feet)} ${arc} ${at(0, feet)} ${arc} ${at(way * half, feet)}`;
  };
  const bands: [Band, number, number][] = cone.banded
    ? [
        ['short', 0, Math.min(length, rules.coneShortRange)],
        ['medium', rules.coneShortRange, Math.min(length, rules.coneMediumRange)],
        ['long', rules.coneMediumRange, length],
      ]
    : [['medium', 0, length]];
  return (
    <g className="cone" data-banded={cone.banded || undefined}>
      {bands.map(([band, near, far]) => {
        if (near >= far) return null;
        const [x, y] = along(at(-half, (near + far) / 2), aim - half - 90, 14);
        return (
          <g key={band} data-band={band}>
            <path d={`M${rim(far, 1)} L${rim(near, -1)} Z`} />
            {cone.banded && (
              <text x={x} y={y}>
                {bandMultiplier(rules, band)}
              </text>
            )}
          </g>
        );
      })}
      <path className="cone-axis" d={`M${origin} L${at(0, length)}`} />
    </g>
  );
}
