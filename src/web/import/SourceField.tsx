import type { ReactNode } from 'react';
import { grouped } from '../../base/words.ts';
import { Button } from '../ui/Button.tsx';
import { TextArea } from '../ui/fields.tsx';
import type { Source } from './use-source.ts';

/** Past this, laying out the text takes the browser longer than reading it takes us. */
const LONGEST_EDITED = 100_000;

export function SourceField({ source, onChange }: { source: Source; onChange: (source: Source) => void }): ReactNode {
  const { text, fileName } = source;
  if (text.length > LONGEST_EDITED)
    return (
      <div className="card row spread">
        <p>
          <b>{fileName ?? 'Pasted text'}</b> has {grouped(text.length)} characters, too many to edit here.
        </p>
        <Button onClick={() => onChange({ text: '' })}>Start again</Button>
      </div>
    );
  return (
    <TextArea
      label={fileName ?? 'Stat lines, spreadsheet cells or a scenario'}
      hint={
        text === '' &&
        'You can also paste, or drop a file, on any screen. Improved Initiative exports and ability tables are read too. Nothing is added until you have seen what was read.'
      }
      className="import-text"
      rows={5}
      spellCheck={false}
      autoCapitalize="off"
      placeholder="3 Lamp Thralls (AC 7 [12]; HD 1; hp 6, 4, 5; Atk cudgel (1d6))"
      value={text}
      onChange={({ target }) => onChange({ text: target.value, fileName })}
    />
  );
}
