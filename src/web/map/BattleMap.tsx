import './map.css';
import { Focus, Minus, Plus, Ruler as RulerIcon } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Point } from '../../rules/state/state.ts';
import type { Token } from '../../seats/tokens.ts';
import { IconButton } from '../ui/Button.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { type Area, AreaShape, outlineOf } from './AreaShape.tsx';
import { extentOf, toFeet } from './camera.ts';
import { Ground } from './Ground.tsx';
import { apart, wholeFeet } from './points.ts';
import { Ruler, type Span } from './Ruler.tsx';
import { TokenButton, tokenAt, tokenStyle } from './TokenButton.tsx';
import { useCamera } from './use-camera.ts';
import { type Drag, useGestures } from './use-gestures.ts';
import { useSize } from './use-size.ts';

interface Props {
  readonly rules: Ruleset;
  readonly tokens: readonly Token[];
  readonly picked: readonly string[];
  /** Ids of those about to be attacked. */
  readonly marked: readonly string[];
  /** While there is one, taps and drags aim it. */
  readonly area: Area | null;
  onPick(id: string, adding: boolean): void;
  onMove(id: string, to: Point): void;
  /** At someone, by id, or at a point. */
  onAim?(at: string | Point): void;
  /** More tools, for the rail beside the map. */
  readonly children?: ReactNode;
}

const ZOOM_STEP = 1.4;

export function BattleMap({ rules, tokens, picked, marked, area, onPick, onMove, onAim, children }: Props): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const points = [...tokens.flatMap(extentOf), ...(area ? outlineOf(rules, area) : [])];
  const { camera, carry, fit } = useCamera(points, `${tokens.map(({ id }) => id).sort()} ${!area}`, useSize(surface));
  const [measuring, setMeasuring] = useState(false);
  const [measured, setMeasured] = useState<Span | null>(null);
  const [lifted, setLifted] = useState<{ id: string; span: Span } | null>(null);

  const spotAt = (pixel: Point): Point => tokenAt(camera, tokens, pixel)?.at ?? toFeet(camera, pixel);

  const lift = ({ id, at }: Token, start: Point): Drag => {
    const to = ([x, y]: Point): Point =>
      wholeFeet([at[0] + (x - start[0]) / camera.scale, at[1] + (y - start[1]) / camera.scale]);
    return {
      move: (pixel) => setLifted({ id, span: [at, to(pixel)] }),
      drop: (pixel) => apart(at, to(pixel)) > 0 && onMove(id, to(pixel)),
      finish: () => setLifted(null),
    };
  };
  const gestures = useGestures(surface, {
    zoom: carry,
    tap(pixel, adding): void {
      const token = tokenAt(camera, tokens, pixel);
      if (area) onAim?.(token?.id ?? toFeet(camera, pixel));
      else if (token) onPick(token.id, adding);
      setMeasured(null);
    },
    drag(start): Drag {
      if (measuring) return { move: (pixel) => setMeasured([spotAt(start), spotAt(pixel)]) };
      if (area) return { move: (pixel) => onAim?.(toFeet(camera, pixel)) };
      const token = tokenAt(camera, tokens, start);
      return token ? lift(token, start) : { move: (to, from) => carry(from, to) };
    },
  });

  const middle: Point = [camera.width / 2, camera.height / 2];
  const zoomIn = (): void => carry(middle, middle, ZOOM_STEP);
  const zoomOut = (): void => carry(middle, middle, 1 / ZOOM_STEP);
  const toggleRuler = (): void => {
    setMeasuring(!measuring);
    setMeasured(null);
  };
  useShortcuts({
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    f: fit,
    r: toggleRuler,
    m: () =>
      (
        surface.current!.querySelector<HTMLElement>('[aria-pressed=true]') ??
        surface.current!.querySelector<HTMLElement>('[data-acting]')
      )?.focus(),
  });

  const shown = tokens.map((each) => (each.id === lifted?.id ? { ...each, at: lifted.span[1] } : each));
  const span = lifted?.span ?? measured;
  return (
    <div className="map-frame">
      <div ref={surface} className="map" data-pointing={measuring || area ? true : undefined} {...gestures}>
        <Ground camera={camera} tokens={shown}>
          {area && <AreaShape rules={rules} camera={camera} area={area} />}
          {span && <Ruler rules={rules} camera={camera} span={span} />}
        </Ground>
        {shown.map((token) => (
          <TokenButton
            key={token.id}
            token={token}
            style={tokenStyle(camera, token, shown)}
            picked={picked.includes(token.id)}
            marked={marked.includes(token.id)}
            onPress={() => (area ? onAim?.(token.id) : onPick(token.id, false))}
            onMove={area ? undefined : (to) => onMove(token.id, to)}
          />
        ))}
      </div>
      <div className="map-tools">
        <IconButton icon={RulerIcon} label="Ruler" aria-pressed={measuring} onClick={toggleRuler} />
        <IconButton icon={Plus} label="Zoom in" data-repeatable onClick={zoomIn} />
        <IconButton icon={Minus} label="Zoom out" data-repeatable onClick={zoomOut} />
        <IconButton icon={Focus} label="Fit everyone in view" onClick={fit} />
        {children}
      </div>
    </div>
  );
}
