import type { ReactNode } from 'react';
import { describeBasis, describeReading, describeTuning, readingHeadings } from '../../../lab/tune/words.ts';
import type { HouseRules } from '../../../rules/data/ruleset.ts';
import { Button } from '../../ui/Button.tsx';
import { DataTable } from '../parts/DataTable.tsx';
import { JobStatus } from '../parts/JobStatus.tsx';
import type { InputOf } from '../work/jobs.ts';
import { useJob } from '../work/use-job.ts';
import { dialsUnder, readingOf, turn, useDraft } from './draft.ts';

/** The search, and the best that it has found so far. */
export function Tuned({ asked }: { asked: InputOf<'tune'> }): ReactNode {
  const job = useJob('tune', asked);
  const result = job.stale ? null : job.result;
  const [answer, doubt] = result ? describeTuning(result) : [];
  return (
    <>
      <JobStatus job={job}>{result && [`${describeBasis(result)}.`, ...result.notes].join(' ')}</JobStatus>
      {result && (
        <div className="stack">
          <p>
            <b>{answer}</b> {doubt}
          </p>
          <div className="columns">
            {result.changes.length > 0 && (
              <DataTable
                title="The changes found"
                table={{
                  columns: [{ heading: 'Rule' }, { heading: 'From' }, { heading: 'To' }],
                  rows: result.changes.map(({ label, from, to }) => [label, String(from), String(to)]),
                }}
              />
            )}
            <DataTable
              title="The target, before and after"
              table={{
                columns: readingHeadings.map((heading) => ({ heading })),
                rows: result.readings.map(describeReading),
              }}
            />
          </div>
          {result.changes.length > 0 && (
            <div className="row">
              <Button onClick={() => bench(result.house, asked.encounter.rules.house)}>Put these on the bench</Button>
            </div>
          )}
        </div>
      )}
    </>
  );
}

/** In place of whatever was there, since the target was met with these changes alone. */
function bench(found: HouseRules, house: HouseRules): void {
  useDraft.setState({}, true);
  for (const dial of dialsUnder(house)) {
    if (readingOf(found, dial) !== readingOf(house, dial)) turn(dial, readingOf(found, dial));
  }
}
