import { type ReactNode, useEffect, useRef } from 'react';
import { type Toast, useToast } from '../ui/toast.ts';

const readingTime = ({ text, tone }: Toast): number => (tone === 'problem' ? 6000 : 2500) + 45 * text.length;

export function Toaster(): ReactNode {
  const toast = useToast();
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!toast) return;
    // As a popover it rises above any open dialog, in a browser that has popovers.
    ref.current?.hidePopover?.();
    ref.current?.showPopover?.();
    const timer = setTimeout(() => useToast.setState(null, true), readingTime(toast));
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div role="status" className="screen-only">
      {toast && (
        <p ref={ref} popover="manual" className={`toast toast-${toast.tone}`}>
          {toast.text}
        </p>
      )}
    </div>
  );
}
