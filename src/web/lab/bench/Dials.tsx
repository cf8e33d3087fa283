import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { withValue } from '../../../rules/data/house-paths.ts';
import { rulesetOf } from '../../../rules/data/ruleset.ts';
import { SettingField, written } from '../../rules/Setting.tsx';
import { useTable } from '../../store/table.ts';
import { IconButton } from '../../ui/Button.tsx';
import { adopting, type Dial, dialsIn, readingOf, turn, useDraft } from './draft.ts';

/** Each rule on the bench, with its value now and the one to try. */
export function Dials(): ReactNode {
  const house = useTable().campaign.rules;
  const draft = useDraft();
  const tryOut = (dial: Dial, value: unknown): void => {
    // A value that is sound alone may not go with the others, which this refuses.
    rulesetOf(adopting(withValue(draft, dial.path, value), house));
    turn(dial, value);
  };
  const row = (dial: Dial): ReactNode => (
    <li key={dial.name}>
      <div>
        <b>{dial.name}</b>
        <small>{dial.about.description}</small>
      </div>
      <p className="soft">
        Now <b>{written(readingOf(house, dial))}</b>, try
      </p>
      <SettingField {...dial} value={readingOf(draft, dial)} onChange={(value) => tryOut(dial, value)} />
      <IconButton icon={X} label={`Take ${dial.name} off the bench`} onClick={() => turn(dial, undefined)} />
    </li>
  );
  return <ul className="dials">{dialsIn(draft, house).map(row)}</ul>;
}
