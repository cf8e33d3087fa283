import { useEffect, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { decodeText } from '../../files/decode.ts';
import type { ImportRequest } from './requests.ts';

export interface Source {
  readonly text: string;
  readonly fileName?: string;
  /** Why the file could not be had. */
  readonly problem?: string;
}

/** The text to import: what was typed or pasted, or the contents of the file last picked or dropped. */
export function useSource(request: ImportRequest): [Source, (source: Source) => void] {
  const [source, setSource] = useState<Source>({ text: request.text ?? '' });
  const { file } = request;
  useEffect(() => {
    let isCurrent = true;
    if (file) void sourceOf(file).then((read) => isCurrent && setSource(read));
    return () => {
      isCurrent = false;
    };
  }, [file]);
  return [source, setSource];
}

async function sourceOf(file: File): Promise<Source> {
  if (file.size > limits.importBytes)
    return { text: '', problem: `${file.name} is past the limit of ${limits.importBytes / 1e6} MB.` };
  return file.arrayBuffer().then(
    (bytes) => ({ text: decodeText(new Uint8Array(bytes)), fileName: file.name }),
    () => ({ text: '', problem: `${file.name} cannot be read. It may be a folder, or have been moved.` }),
  );
}
