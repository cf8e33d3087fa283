import type { ReactNode } from 'react';
import { isBeaten, isCharacter } from '../../files/campaign/campaign.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { namesOf } from '../log/words.ts';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox } from '../ui/fields.tsx';

export function EndDialog({ onClose }: { onClose(): void }): ReactNode {
  const foes = useTable().standings.combatants.filter((each) => !isCharacter(each) && !each.absent);
  const groups = { beaten: foes.filter(isBeaten), standing: foes.filter((each) => !isBeaten(each)) };
  const end = async (data: FormData): Promise<void> => {
    const target = Object.entries(groups).flatMap(([group, members]) =>
      data.has(group) ? members.map(({ id }) => id) : [],
    );
    const clearing: Step[] = target.length > 0 ? [{ do: 'remove', target }] : [];
    await takeOrThrow([{ do: 'end' }, ...clearing]);
    onClose();
  };
  const option = (name: keyof typeof groups, words: string): ReactNode =>
    groups[name].length > 0 && (
      <Checkbox name={name} label={`${words}: ${namesOf(groups[name])}`} defaultChecked={name === 'beaten'} />
    );
  return (
    <Dialog title="End the fight" onClose={onClose}>
      <Form submit="End the fight" onSubmit={end}>
        <p>Paid defenses end with it, as do conditions that last only for the fight. Wounds and comas stay.</p>
        {option('beaten', 'Clear away the beaten foes')}
        {option('standing', 'Clear away the foes still standing')}
        {groups.beaten.length > 0 && <small>Camp will list the beaten, for XP.</small>}
      </Form>
    </Dialog>
  );
}
