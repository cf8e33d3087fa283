import { type ReactNode, useRef } from 'react';
import type { Token } from '../../seats/tokens.ts';
import { extentOf, framing } from './camera.ts';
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
        <div
          key={token.id}
          className="token"
          style={tokenStyle(camera, token, tokens)}
          data-acting={token.acting || undefined}
        >
          <TokenFace token={token} />
        </div>
      ))}
    </div>
  );
}
