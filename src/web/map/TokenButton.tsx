import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import type { Point } from '../../rules/state/state.ts';
import type { Token } from '../../seats/tokens.ts';
import { Counter } from './Counter.tsx';
import { type Camera, tokenRadius, toScreen } from './camera.ts';
import { apart, arrows, nudged } from './points.ts';

/** Where a token stands, how large it is, and whether its name has room beneath it. */
export function tokenStyle(camera: Camera, token: Token, tokens: readonly Token[]): CSSProperties {
  const [x, y] = toScreen(camera, token.at);
  const radius = tokenRadius(camera);
  const label: Point = [token.at[0], token.at[1] + (radius + 10) / camera.scale];
  const crowded = tokens.some((other) => other !== token && apart(other.at, label) * camera.scale < radius + 22);
  return {
    translate: `${x}px ${y}px`,
    '--counter': `${2 * radius}px`,
    '--name': crowded ? 'none' : 'block',
  } as CSSProperties;
}

/** Half of a fingertip. */
const REACH = 22;

/** The nearest token that a press on this pixel could be meant for. */
export function tokenAt(camera: Camera, tokens: readonly Token[], pixel: Point): Token | undefined {
  const gap = ({ at }: Token): number => apart(toScreen(camera, at), pixel);
  return tokens
    .filter((each) => gap(each) <= Math.max(REACH, tokenRadius(camera)))
    .sort((a, b) => gap(a) - gap(b) || Number(a.out) - Number(b.out))[0];
}

export function TokenFace({ token }: { token: Token }): ReactNode {
  const [first, ...others] = token.conditions;
  return (
    <>
      <Counter {...token} />
      <span className="token-name">{token.name}</span>
      {first && <span className="token-condition">{others.length > 0 ? `${first} +${others.length}` : first}</span>}
    </>
  );
}

interface Props {
  readonly token: Token;
  readonly style: CSSProperties;
  readonly picked: boolean;
  /** About to be attacked. */
  readonly marked: boolean;
  onPress(): void;
  onMove?(to: Point): void;
}

/** A token as the keyboard and screen readers meet it. Pointers are handled by the map beneath. */
export function TokenButton({ token, style, picked, marked, onPress, onMove }: Props): ReactNode {
  const { name, at, acting, conditions } = token;
  const nudge = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === 'Escape') event.currentTarget.blur();
    if (!(event.key in arrows) || !onMove) return;
    event.preventDefault();
    onMove(nudged(at, event.key, event.shiftKey));
  };
  return (
    <button
      type="button"
      className="token"
      style={style}
      aria-label={[name, `at ${at[0]}`, at[1], ...conditions].join(', ')}
      aria-pressed={picked}
      data-acting={acting || undefined}
      data-marked={marked || undefined}
      tabIndex={picked || acting ? 0 : -1}
      onClick={({ detail }) => detail === 0 && onPress()}
      onKeyDown={nudge}
    >
      <TokenFace token={token} />
    </button>
  );
}
