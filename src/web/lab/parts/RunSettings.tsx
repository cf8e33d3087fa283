import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { limits } from '../../../base/limits.ts';
import { grouped } from '../../../base/words.ts';
import { simulationDefaults } from '../../../lab/simulation/options.ts';
import { Button } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { WholeField } from '../../ui/WholeField.tsx';

export interface RunOptions {
  readonly trials: number;
  readonly seed: number;
}

export const usualRun: RunOptions = { trials: simulationDefaults.trials, seed: simulationDefaults.seed };

const trialCounts = [10_000, 100_000, 1_000_000, 10_000_000];

export function RunSettings({
  options,
  onChange,
}: {
  options: RunOptions;
  onChange(next: RunOptions): void;
}): ReactNode {
  return (
    <>
      <SelectField
        label="Trials"
        value={options.trials}
        onChange={({ target }) => onChange({ ...options, trials: Number(target.value) })}
      >
        {trialCounts.map((count) => (
          <option key={count} value={count}>
            {grouped(count)}
          </option>
        ))}
      </SelectField>
      <WholeField
        label="Seed"
        min={0}
        max={limits.seed}
        value={options.seed}
        onChange={(seed) => onChange({ ...options, seed })}
      />
      <Button
        icon={Dices}
        title="With a new seed"
        onClick={() => onChange({ ...options, seed: (options.seed + Math.ceil(Math.random() * 99_999)) % 100_000 })}
      >
        Run again
      </Button>
    </>
  );
}
