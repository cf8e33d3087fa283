// Any screen may ask for the import or export dialog, without loading the readers and writers itself.

import { create } from 'zustand';

export interface ImportRequest {
  /** Whether those who are given no side are characters. */
  readonly characters?: boolean;
  readonly text?: string;
  readonly file?: File;
}

export type Request =
  ({ readonly kind: 'import' } & ImportRequest) | { readonly kind: 'export'; readonly subject: string };

export const useRequest = create<Request | null>(() => null);

export function openImport(request: ImportRequest = {}): void {
  useRequest.setState({ kind: 'import', ...request }, true);
}

/** `subject` is the id of one of those in subjects.ts, or of a foe or an encounter. */
export function openExport(subject: string): void {
  useRequest.setState({ kind: 'export', subject }, true);
}

export function closeRequest(): void {
  useRequest.setState(null, true);
}
