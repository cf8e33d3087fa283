import { create } from 'zustand';

export const useOffline = create<{ readonly ready: boolean; readonly update: boolean }>(() => ({
  ready: false,
  update: false,
}));

/**
 * Has the whole app cached. A newer version is never hurried in: it waits until every tab of this one has closed,
 * and until then the old one goes on serving its own files.
 */
export async function keepForOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register('sw.js').catch(() => undefined);
  if (!registration) return;
  const report = (): void =>
    useOffline.setState({
      ready: registration.active !== null,
      update: registration.active !== null && registration.waiting !== null,
    });
  const watch = (): void => registration.installing?.addEventListener('statechange', report);
  registration.addEventListener('updatefound', watch);
  watch();
  report();
}
