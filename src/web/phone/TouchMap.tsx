import { StillToken } from '../map/StillMap.tsx';
import '../map/map.css';
import { Focus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Point } from '../../rules/state/state.ts';
import type { OwnView, View } from '../../seats/view.ts';
import { type Area, AreaShape } from '../map/AreaShape.tsx';
import { extentOf, toFeet } from '../map/camera.ts';
import { Ground } from '../map/Ground.tsx';
import { wholeFeet } from '../map/points.ts';
import { tokenAt } from '../map/TokenButton.tsx';
import { useCamera } from '../map/use-camera.ts';
import { useGestures } from '../map/use-gestures.ts';
import { useSize } from '../map/use-size.ts';
import { IconButton } from '../ui/Button.tsx';

interface Props {
  readonly view: View;
  readonly you: OwnView;
  /** While there is one, taps and drags aim it. */
  readonly area?: Area | null;
  readonly marked?: readonly string[];
  onAim?(at: string | Point): void;
}

/** A map to pinch, pan and point at. Only the GM moves tokens. */
export function TouchMap({ view: { tokens }, you, area, marked = [], onAim }: Props): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const points = tokens.flatMap(extentOf);
  const { camera, carry, fit } = useCamera(points, String(points), useSize(surface));
  const aimAt = (pixel: Point): void => onAim?.(wholeFeet(toFeet(camera, pixel)));
  const gestures = useGestures(surface, {
    zoom: carry,
    tap(pixel): void {
      const token = tokenAt(camera, tokens, pixel);
      if (token) onAim?.(token.id);
      else if (area) aimAt(pixel);
    },
    drag: () => ({ move: area ? aimAt : (to, from) => carry(from, to) }),
  });
  return (
    <div className="map-frame touch-map">
      <div
        ref={surface}
        className="map"
        role="img"
        aria-label={`Map of ${tokens.map(({ name }) => name).join(', ')}`}
        {...gestures}
      >
        <Ground camera={camera} tokens={tokens}>
          {area && <AreaShape rules={you.cones} camera={camera} area={area} />}
        </Ground>
        {tokens.map((token) => (
          <StillToken key={token.id} camera={camera} token={token} among={tokens} marked={marked.includes(token.id)} />
        ))}
      </div>
      <IconButton icon={Focus} label="Fit everyone in view" onClick={fit} />
    </div>
  );
}
