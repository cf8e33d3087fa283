import { build, type Rolldown } from 'vite';

/** Gives a file of this folder as one script for a page. It is built when it is first asked for. */
export function bundle(file: string, format: 'es' | 'iife') {
  let script: Promise<string> | undefined;
  const rolldownOptions = { input: `tests/browser/${file}`, output: { format } };
  return () => {
    script ??= build({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } }).then(
      (built) => (built as Rolldown.RolldownOutput).output[0].code,
    );
    return script;
  };
}
