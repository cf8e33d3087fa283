import { type ReactNode, useRef } from 'react';
import { framing } from './camera.ts';
import { extentOf, type Figure } from './figures.ts';
import { Ground } from './Ground.tsx';
import { TokenFace, tokenStyle } from './Token.tsx';
import { useSize } from './use-size.ts';
import './map.css';

/** A map to look at, which keeps everyone in view by itself. */
export function StillMap({ figures }: { figures: readonly Figure[] }): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const camera = framing(figures.flatMap(extentOf), useSize(surface));
  return (
    <div ref={surface} className="map" role="img" aria-label={`Map of ${figures.map(({ name }) => name).join(', ')}`}>
      <Ground camera={camera} figures={figures} />
      {figures.map((figure) => (
        <div
          key={figure.id}
          className="token"
          style={tokenStyle(camera, figure, figures)}
          data-acting={figure.acting || undefined}
        >
          <TokenFace figure={figure} />
        </div>
      ))}
    </div>
  );
}
