import type { ReactNode } from 'react';

interface Props {
  /** What has happened, in one sentence. */
  readonly title: string;
  /** Nothing is wrong, but the GM should know. */
  readonly calm?: boolean;
  readonly actions: ReactNode;
  readonly children?: ReactNode;
}

/** A line above every screen, which stays until it is dealt with. */
export function Bar({ title, calm, actions, children }: Props): ReactNode {
  return (
    <div className={`trouble problem row screen-only ${calm ? 'calm' : ''}`} role="alert">
      <p>
        <b>{title}</b> {children}
      </p>
      {actions}
    </div>
  );
}
