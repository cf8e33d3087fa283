import { useRoute } from './route.ts';
import { screens } from './screens.ts';

/** Keeps the route in step with the address. A screen stays up until the next has loaded, so nothing flashes. */
export function followAddress(): Promise<void> {
  window.addEventListener('hashchange', arrive);
  return arrive();
}

async function arrive(): Promise<void> {
  const { hash } = location;
  const [first, ...rest] = hash.slice(2).split('/');
  const { path, title, load } = screens.find((screen) => screen.path === first) ?? screens[0]!;
  const View = await load().catch((error: unknown) => () => {
    throw error;
  });
  if (location.hash === hash) useRoute.setState({ rest, path, title, View });
}
