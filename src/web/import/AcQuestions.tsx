import type { ReactNode } from 'react';
import { grouped } from '../../base/words.ts';
import { type AcKind, type AcQuestion, acKinds } from '../../files/import/imported.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox } from '../ui/fields.tsx';

const MOST_SHOWN = 20;

interface Props {
  readonly questions: readonly AcQuestion[];
  readonly answers: Readonly<Record<number, AcKind>>;
  readonly onAnswer: (answers: Record<number, AcKind>) => void;
}

export function AcQuestions({ questions, answers, onAnswer }: Props): ReactNode {
  if (questions.length === 0) return null;
  return (
    <section className="card import-questions">
      <h3>Which way does this Armor Class run?</h3>
      <div className="row">
        <p className="soft">The older games count down, so that low is good. Microlite75 counts up.</p>
        {questions.length > 1 &&
          acKinds.map((kind) => (
            <Button key={kind} onClick={() => onAnswer(Object.fromEntries(questions.map(({ id }) => [id, kind])))}>
              All {kind}
            </Button>
          ))}
      </div>
      {questions.slice(0, MOST_SHOWN).map(({ id, place, name, gives }) => (
        <div key={id} role="radiogroup" aria-label={`${name}, ${place}`} className="row">
          <p>
            <b>{name}</b>, AC {gives.ascending} <small className="soft">{place}</small>
          </p>
          {acKinds.map((kind) => (
            <Checkbox
              key={kind}
              type="radio"
              name={`ac-${id}`}
              label={kind === 'ascending' ? `Ascending: stays ${gives[kind]}` : `Descending: becomes ${gives[kind]}`}
              checked={answers[id] === kind}
              onChange={() => onAnswer({ [id]: kind })}
            />
          ))}
        </div>
      ))}
      {questions.length > MOST_SHOWN && <p>And {grouped(questions.length - MOST_SHOWN)} more.</p>}
    </section>
  );
}
