import { type ReactNode, useRef } from 'react';
import type { Token } from '../../seats/tokens.ts';
import { type Camera, extentOf, framing } from './camera.ts';
import { Ground } from './Ground.tsx';
import { TokenFace, tokenStyle } from './TokenButton.tsx';
import { useSize } from './use-size.ts';
import './map.css';

/** A map to look at, which keeps everyone in view by itself. */
export function StillMap({ tokens }: { tokens: readonly Token[] }): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const camera = framing(tokens.flatMap(extentOf), useSize(surface));
  return (
    <div ref={surface} className="map" role="img" aria-label={`Map of ${tokens.map(({ name }) => name).join(', ')}`}>
      <Ground camera={camera} tokens={tokens} />
      {tokens.map((token) => (
        <StillToken key={token.id} camera={camera} token={token} among={tokens} />
      ))}
    </div>
  );
}

interface StillTokenProps {
  readonly camera: Camera;
  readonly token: Token;
  readonly among: readonly Token[];
  readonly marked?: boolean;
}

/** A token that cannot be dragged. */
export function StillToken({ camera, token, among, marked }: StillTokenProps): ReactNode {
  return (
    <div
      className="token"
      style={tokenStyle(camera, token, among)}
      data-acting={token.acting || undefined}
      data-marked={marked || undefined}
    >
      <TokenFace token={token} />
    </div>
  );
}
