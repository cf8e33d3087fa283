// Word that a campaign has changed in the browser's storage.

export interface News {
  readonly id: string;
  /** It was deleted for good, on purpose. */
  readonly erased?: boolean;
}

// A channel does not hear itself, so it takes two for this tab to hear what the others do.
const [mouth, ear] = [new BroadcastChannel('ironwill-news'), new BroadcastChannel('ironwill-news')];

export function announce(news: News): void {
  mouth.postMessage(news);
}

/** Hears every tab, this one included. Returns the way to stop. */
export function onNews(listener: (news: News) => unknown): () => void {
  const listening = new AbortController();
  ear.addEventListener('message', ({ data }) => listener(data), listening);
  return () => listening.abort();
}
