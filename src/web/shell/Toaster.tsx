import { type ReactNode, useEffect, useRef } from 'react';
import { dismissToast, type Toast, useToast } from '../ui/toast.ts';

const readingTime = ({ text, tone }: Toast): number => (tone === 'problem' ? 6000 : 2500) + 45 * text.length;

export function Toaster(): ReactNode {
  const toast = useToast();
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!toast) return;
    // As a popover it rises above any open dialog, in a browser that has popovers.
    ref.current?.hidePopover?.();
    ref.current?.showPopover?.();
    const timer = setTimeout(dismissToast, readingTime(toast));
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div role="status" className="screen-only">
      {toast && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: it covers nothing that the keyboard needs, and goes by itself
        <p ref={ref} popover="manual" className={`toast toast-${toast.tone}`} onClick={dismissToast}>
          {toast.text}
        </p>
      )}
    </div>
  );
}
