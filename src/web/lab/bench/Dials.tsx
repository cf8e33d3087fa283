import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SettingField, written } from '../../rules/Setting.tsx';
import { useTable } from '../../store/table.ts';
import { IconButton } from '../../ui/Button.tsx';
import { type Dial, dialsIn, readingOf, turn, useDraft } from './draft.ts';

/** Each rule on the bench, with its value now and the one to try. */
export function Dials(): ReactNode {
  const house = useTable().campaign.rules;
  const draft = useDraft();
  const row = (dial: Dial): ReactNode => (
    <li key={dial.name}>
      <div>
        <b>{dial.name}</b>
        <small>{dial.about.description}</small>
      </div>
      <p className="soft">
        Now <b>{written(readingOf(house, dial))}</b>, try
      </p>
      <SettingField {...dial} value={readingOf(draft, dial)} onChange={(value) => turn(dial, value)} />
      <IconButton icon={X} label={`Take ${dial.name} off the bench`} onClick={() => turn(dial, undefined)} />
    </li>
  );
  return <ul className="dials">{dialsIn(draft).map(row)}</ul>;
}
