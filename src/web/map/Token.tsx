import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import type { Point } from '../../rules/state/state.ts';
import { Counter } from './Counter.tsx';
import { type Camera, tokenRadius, toScreen } from './camera.ts';
import type { Figure } from './figures.ts';
import { apart } from './points.ts';

/** Where a token stands, how large it is, and whether its name has room beneath it. */
export function tokenStyle(camera: Camera, figure: Figure, figures: readonly Figure[]): CSSProperties {
  const [x, y] = toScreen(camera, figure.at);
  const radius = tokenRadius(camera);
  const label: Point = [figure.at[0], figure.at[1] + (radius + 10) / camera.scale];
  const crowded = figures.some((other) => other !== figure && apart(other.at, label) * camera.scale < radius + 22);
  return {
    translate: `${x}px ${y}px`,
    '--counter': `${2 * radius}px`,
    '--name': crowded ? 'none' : 'block',
  } as CSSProperties;
}

export function TokenFace({ figure }: { figure: Figure }): ReactNode {
  return (
    <>
      <Counter {...figure} />
      <span className="token-name">{figure.name}</span>
    </>
  );
}

interface Props {
  readonly figure: Figure;
  readonly style: CSSProperties;
  readonly picked: boolean;
  /** About to be attacked. */
  readonly marked: boolean;
  onPress(): void;
  onMove?(to: Point): void;
}

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A token as the keyboard and screen readers meet it. Pointers are handled by the map beneath. */
export function Token({ figure, style, picked, marked, onPress, onMove }: Props): ReactNode {
  const { name, at, acting } = figure;
  const nudge = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === 'Escape') event.currentTarget.blur();
    const way = arrows[event.key];
    if (!way || !onMove) return;
    event.preventDefault();
    const feet = event.shiftKey ? 1 : 5;
    onMove([at[0] + way[0] * feet, at[1] + way[1] * feet]);
  };
  return (
    <button
      type="button"
      className="token"
      style={style}
      aria-label={`${name}, at ${at[0]}, ${at[1]}`}
      aria-pressed={picked}
      data-acting={acting || undefined}
      data-marked={marked || undefined}
      tabIndex={picked || acting ? 0 : -1}
      onClick={({ detail }) => detail === 0 && onPress()}
      onKeyDown={nudge}
    >
      <TokenFace figure={figure} />
    </button>
  );
}
