import { attempt } from '../../base/input-error.ts';
import './import.css';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { counted } from '../../base/words.ts';
import type { AcKind, Imported, ImportOptions } from '../../files/import/imported.ts';
import { importText } from '../../files/import/importers.ts';
import { partySide } from '../../rules/state/state.ts';
import { likelySide } from '../foes/bring-on.ts';
import { appDice } from '../store/dice.ts';
import { usePreferences } from '../store/preferences.ts';
import { useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox, SelectField, TextField } from '../ui/fields.tsx';
import { toast } from '../ui/toast.ts';
import { AcQuestions } from './AcQuestions.tsx';
import { Findings } from './Findings.tsx';
import { crowding, type Destination, destinationsIn, isOfBothSides, planOf, usualDestination } from './plan.ts';
import { type ImportRequest, openImport } from './requests.ts';
import { SourceField } from './SourceField.tsx';
import { useSource } from './use-source.ts';

export function ImportDialog({ request, onClose }: { request: ImportRequest; onClose: () => void }): ReactNode {
  const table = useTable();
  const { rules } = table;
  const [source, setSource] = useSource(request);
  const text = useDeferredValue(source.text);
  const [typedSide, setSide] = useState<string>();
  const [chosen, setChosen] = useState<Destination>();
  const [rolls, setRolls] = useState(!usePreferences.getState().typedDice);
  const [hidden, setHidden] = useState(false);
  const [seed] = useState(() => appDice.roll(1, 2 ** 30, 'hit points', ''));
  // An answer is about a line of one text, so it lapses when the text changes.
  const [answered, setAnswered] = useState<{ text: string; answers: Record<number, AcKind> }>();
  const answers = answered?.text === text ? answered.answers : undefined;

  const unanswered = useMemo(() => tryImport(text, { rules }), [text, rules]);
  const to = chosen ?? (typeof unanswered === 'object' ? usualDestination(unanswered) : 'table');
  const isMixed = typeof unanswered === 'object' && isOfBothSides(unanswered);
  const side = typedSide ?? (isMixed ? '' : request.characters ? partySide : likelySide(table));
  const dice = rolls && to !== 'library' ? seed : undefined;
  const read = useMemo(
    () => tryImport(text, { rules, answers, seed: dice, side: side.trim() || undefined }),
    [text, rules, answers, dice, side],
  );
  const imported = typeof read === 'object' ? read : undefined;
  const plan = useMemo(() => imported && planOf(table, imported, to, hidden), [table, imported, to, hidden]);
  const problem = source.problem ?? (typeof read === 'string' ? read : plan && crowding(table, plan, to));
  const count = imported?.abilities?.length ?? plan?.entries.length ?? 0;
  const isReady = count > 0 && !problem && imported?.questions.length === 0 && text === source.text;
  const leftOut = imported?.unread.length ? `, without ${counted(imported.unread.length, 'unread line')}` : '';

  return (
    <Dialog wide title="Paste or import" onClose={onClose}>
      <Form
        submit={plan && count > 0 ? `${plan.label}${leftOut}` : 'Add'}
        disabled={!isReady}
        onSubmit={async (data) => {
          toast(await plan!.carryOut(String(data.get('encounter'))));
          onClose();
        }}
        actions={<FileButton onFile={(file) => openImport({ ...request, file })}>Choose a file</FileButton>}
      >
        <SourceField source={source} onChange={setSource} />
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        {typeof unanswered === 'object' && (
          <AcQuestions
            questions={unanswered.questions}
            answers={answers ?? {}}
            onAnswer={(more) => setAnswered({ text, answers: { ...answers, ...more } })}
          />
        )}
        {imported && !imported.abilities && (
          <div className="import-choices">
            <SelectField label="Put them" value={to} onChange={({ target }) => setChosen(target.value as Destination)}>
              {destinationsIn(table).map((each) => (
                <option key={each.to} value={each.to}>
                  {each.label}
                </option>
              ))}
            </SelectField>
            {to === 'encounter' && (
              <TextField
                name="encounter"
                label="Called"
                required
                maxLength={limits.nameLength}
                defaultValue={(imported.scenario?.title ?? source.fileName?.replace(/\.\w+$/, ''))?.slice(
                  0,
                  limits.nameLength,
                )}
              />
            )}
            {!imported.scenario && (
              <TextField
                label="Side, if none is given"
                value={side}
                placeholder="Party or Foes"
                maxLength={limits.nameLength}
                onChange={({ target }) => setSide(target.value)}
              />
            )}
            {to !== 'library' && imported.entries.some(({ isFromDice }) => isFromDice) && (
              <Checkbox label="Roll hit points" checked={rolls} onChange={({ target }) => setRolls(target.checked)} />
            )}
            {to === 'table' && !request.characters && (
              <Checkbox label="Hidden" checked={hidden} onChange={({ target }) => setHidden(target.checked)} />
            )}
          </div>
        )}
        {imported && plan && <Findings imported={imported} plan={plan} />}
      </Form>
    </Dialog>
  );
}

/** What was read, or why nothing could be. */
function tryImport(text: string, options: ImportOptions): Imported | string | undefined {
  if (text.trim() === '') return undefined;
  const imported = attempt(() => importText(text, options));
  return imported instanceof InputError ? imported.message : imported;
}
