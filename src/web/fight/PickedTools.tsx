import { ArrowDown, ArrowUp, Eye, EyeOff, HeartPlus, Pencil, Trash2, X, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listed } from '../../base/words.ts';
import { EditDialog } from '../sheet/EditDialog.tsx';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { toast } from '../ui/toast.ts';
import { HarmDialog } from './HarmDialog.tsx';
import { type Line, overtaking } from './lines.ts';
import type { Attention } from './use-attention.ts';

type Open = { do: 'damage' | 'heal'; psionic: boolean } | { do: 'edit' } | null;

/** What the GM can do to those who are selected, whoever's turn it is. */
export function PickedTools({
  attention: { picked, unpick },
  lines,
}: {
  attention: Attention;
  lines: readonly Line[];
}): ReactNode {
  const sides = useTable().campaign.state.fight?.sides ?? [];
  const [open, setOpen] = useState<Open>(null);
  const target = picked.map(({ id }) => id);
  const names = listed(picked.map(({ name }) => name));
  const only = picked.length === 1 ? picked[0] : undefined;
  const hiding = picked.length === 0 || picked.some(({ hidden }) => !hidden);
  const passing = (by: 1 | -1): ReturnType<typeof overtaking> => (only ? overtaking(lines, sides, only.id, by) : null);

  const withSome = (work: () => unknown): unknown =>
    picked.length > 0 ? work() : toast('Select someone in the order first.');
  const withOne = (work: () => unknown): unknown => (only ? work() : toast('Select one combatant first.'));
  const harm = (action: 'damage' | 'heal', psionic: boolean): unknown =>
    withSome(() => setOpen({ do: action, psionic }));
  const edit = (): unknown => withOne(() => setOpen({ do: 'edit' }));
  const hide = (): unknown =>
    withSome(() =>
      take(
        { do: 'edit', target, set: { hidden: hiding } },
        { note: `${hiding ? 'Hidden from' : 'Revealed to'} the players: ${names}.` },
      ),
    );
  const remove = (): unknown =>
    withSome(async () => (await take({ do: 'remove', target })) && toast(`Removed ${names}. Undo brings them back.`));
  const shift = (by: 1 | -1): unknown =>
    withOne(() => {
      const step = passing(by);
      return step ? take(step) : toast('The order can only be changed among those under one heading.');
    });
  useShortcuts({
    d: ({ shiftKey }) => harm('damage', shiftKey),
    h: ({ shiftKey }) => harm('heal', shiftKey),
    e: edit,
    v: hide,
    Delete: remove,
    ',': () => shift(-1),
    '.': () => shift(1),
    u: unpick,
  });

  const none = picked.length === 0;
  const close = (): void => setOpen(null);
  return (
    <fieldset className="picked-tools" aria-label="Selected">
      <p className={none ? 'soft' : undefined}>{none ? 'Select anyone to damage, heal or edit.' : names}</p>
      {!none && (
        <div>
          <Button icon={Zap} onClick={() => harm('damage', false)}>
            Damage
          </Button>
          <Button icon={HeartPlus} onClick={() => harm('heal', false)}>
            Heal
          </Button>
          <IconButton icon={X} label="Select nobody" onClick={unpick} />
        </div>
      )}
      {!none && (
        <div>
          <IconButton icon={Pencil} label="Edit" aria-disabled={!only} onClick={edit} />
          <IconButton
            icon={hiding ? EyeOff : Eye}
            label={hiding ? 'Hide from the players' : 'Reveal to the players'}
            onClick={hide}
          />
          <IconButton
            icon={ArrowUp}
            label="Move earlier"
            data-repeatable
            aria-disabled={!passing(-1)}
            onClick={() => shift(-1)}
          />
          <IconButton
            icon={ArrowDown}
            label="Move later"
            data-repeatable
            aria-disabled={!passing(1)}
            onClick={() => shift(1)}
          />
          <IconButton icon={Trash2} label="Remove" onClick={remove} />
        </div>
      )}
      {open?.do === 'edit'
        ? only && <EditDialog id={only.id} onClose={close} />
        : open && <HarmDialog {...open} targets={picked} onClose={close} />}
    </fieldset>
  );
}
