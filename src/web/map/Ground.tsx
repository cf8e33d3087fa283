import { type ReactNode, useId } from 'react';
import type { Point } from '../../rules/state/state.ts';
import type { Token } from '../../seats/tokens.ts';
import { type Camera, gridFeet, toScreen } from './camera.ts';
import { apart } from './points.ts';

interface Props {
  readonly camera: Camera;
  readonly tokens: readonly Token[];
  readonly children?: ReactNode;
}

/** An aura wider than this many pixels has its name inside it. */
const ROOM_FOR_NAME = 80;

/** What lies under the tokens: the grid, the auras, and whatever else is drawn on them. */
export function Ground({ camera, tokens, children }: Props): ReactNode {
  const grid = useId();
  const feet = gridFeet(camera);
  const square = feet * camera.scale;
  const [x, y] = toScreen(camera, [0, 0]);
  return (
    <svg className="ground" aria-hidden="true">
      <pattern id={grid} x={x % square} y={y % square} width={square} height={square} patternUnits="userSpaceOnUse">
        <path className="ground-grid" d={`M${square} 0H0V${square}`} />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${grid})`} />
      {tokens.map(({ id, at, aura }) => {
        if (!aura) return null;
        const [cx, cy] = toScreen(camera, at);
        const radius = aura.radius * camera.scale;
        const label: Point = [cx, cy - radius + (radius > ROOM_FOR_NAME ? 30 : -6)];
        const covered = tokens.some((other) => other.id !== id && apart(toScreen(camera, other.at), label) < 60);
        return (
          <g key={id} className="aura">
            <circle cx={cx} cy={cy} r={radius} />
            {!covered && (
              <text x={label[0]} y={label[1]}>
                {aura.mode}
              </text>
            )}
          </g>
        );
      })}
      {children}
      <g className="ground-scale" transform={`translate(14 ${camera.height - 14})`}>
        <path d={`M0 -5V0H${square}V-5`} />
        <text x={square + 6}>{feet} ft</text>
      </g>
    </svg>
  );
}
