import './import.css';
import { Copy } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { SelectField, TextArea } from '../ui/fields.tsx';
import { download, fileStem } from '../ui/files.ts';
import { reporting, toast } from '../ui/toast.ts';
import { type Format, subjectsOf } from './subjects.ts';

const LONGEST_SHOWN = 20_000;

export function ExportDialog({ first, onClose }: { first: string; onClose: () => void }): ReactNode {
  const table = useTable();
  const subjects = useMemo(() => subjectsOf(table, first), [table, first]);
  const [choice, setChoice] = useState({ id: first, format: 0 });
  const subject = subjects.find(({ id }) => id === choice.id) ?? subjects[0]!;
  const format = subject.formats[choice.format] ?? subject.formats[0]!;
  const text = useWritten(format);

  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text!.replace(/^\ufeff/, '')).then(
      () => toast('Copied.'),
      () => toast('The browser would not let it be copied. Download it instead.', 'problem'),
    );
  return (
    <Dialog wide title="Export" onClose={onClose}>
      <Form
        submit="Download"
        disabled={!text}
        onSubmit={() => download(`${fileStem(subject.label)}.${format.extension}`, text!, format.type)}
        actions={
          isSecureContext && (
            <Button icon={Copy} disabled={!text} onClick={copy}>
              Copy
            </Button>
          )
        }
      >
        <div className="import-choices">
          <SelectField
            label="What"
            value={subject.id}
            onChange={({ target }) => setChoice({ id: target.value, format: 0 })}
          >
            {subjects.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </SelectField>
          <SelectField
            label="As"
            value={choice.format}
            onChange={({ target }) => setChoice({ id: subject.id, format: Number(target.value) })}
          >
            {subject.formats.map(({ label }, index) => (
              <option key={label} value={index}>
                {label}
              </option>
            ))}
          </SelectField>
        </div>
        <TextArea
          label={text && text.length > LONGEST_SHOWN ? 'The start of the text' : 'The text'}
          hint={['log', 'table'].includes(subject.id) && 'It includes whatever is hidden from the players.'}
          className="import-text"
          rows={12}
          readOnly
          value={text?.slice(0, LONGEST_SHOWN) ?? ''}
        />
      </Form>
    </Dialog>
  );
}

/** Undefined until this very format has been written, so that a download is never of the one before. */
function useWritten(format: Format): string | undefined {
  const [written, setWritten] = useState<{ format: Format; text?: string }>();
  useEffect(() => {
    let isCurrent = true;
    void reporting(format.write).then((text) => isCurrent && setWritten({ format, text }));
    return () => {
      isCurrent = false;
    };
  }, [format]);
  return written?.format === format ? written.text : undefined;
}
