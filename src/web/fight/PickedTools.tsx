import { ArrowDown, ArrowUp, Eye, EyeOff, Pencil, Trash2, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { listed } from '../../base/words.ts';
import { isCharacter } from '../../files/campaign/campaign.ts';
import type { Who } from '../../rules/state/events.ts';
import type { RulingKind } from '../actions/ruling.ts';
import { leaving } from '../sheet/leaving.ts';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { toast } from '../ui/toast.ts';
import { type Line, overtaking } from './lines.ts';
import { RulingDialog } from './RulingDialog.tsx';
import type { Attention } from './use-attention.ts';

type Open = { kind: RulingKind; psionic: boolean } | { kind: 'edit' } | null;

function setHidden(whom: readonly Who[], hidden: boolean): unknown {
  const note = `${hidden ? 'Hidden from' : 'Revealed to'} the players: ${listed(whom.map(({ name }) => name))}.`;
  return take({ do: 'edit', target: whom.map(({ id }) => id), set: { hidden } }, { note });
}

/** What the GM can do to those who are selected, whoever's turn it is. */
export function PickedTools({
  attention: { picked, unpick },
  lines,
}: {
  attention: Attention;
  lines: readonly Line[];
}): ReactNode {
  const { fight, combatants } = useTable().campaign.state;
  const sides = fight?.sides ?? [];
  const lurking = combatants.filter(({ hidden, absent }) => hidden && !absent);
  const [open, setOpen] = useState<Open>(null);
  const names = listed(picked.map(({ name }) => name));
  const only = picked.length === 1 ? picked[0] : undefined;
  const hiding = picked.length === 0 || picked.some(({ hidden }) => !hidden);
  const passing = (by: 1 | -1): ReturnType<typeof overtaking> => (only ? overtaking(lines, sides, only.id, by) : null);

  const withSome = (work: () => unknown): unknown =>
    picked.length > 0 ? work() : toast('Select someone in the order first.');
  const withOne = (work: () => unknown): unknown => (only ? work() : toast('Select one combatant first.'));
  const rule = (kind: RulingKind, psionic: boolean = false): unknown => withSome(() => setOpen({ kind, psionic }));
  const edit = (): unknown => withOne(() => setOpen({ kind: 'edit' }));
  const hide = (): unknown => withSome(() => setHidden(picked, hiding));
  const remove = (): unknown =>
    withSome(async () => {
      const kept = picked.some(isCharacter) ? ' A character keeps their sheet, and is listed as absent.' : '';
      if (await take(leaving(picked), { note: `Out of the fight: ${names}.` }))
        toast(`Removed ${names}.${kept} Undo brings them back.`);
    });
  const shift = (by: 1 | -1): unknown =>
    withOne(() => {
      const step = passing(by);
      return step ? take(step) : toast('The order can only be changed among those under one heading.');
    });
  useShortcuts({
    d: ({ shiftKey }) => rule('damage', shiftKey),
    h: ({ shiftKey }) => rule('heal', shiftKey),
    x: () => rule('condition'),
    e: edit,
    v: hide,
    Delete: remove,
    ',': () => shift(-1),
    '.': () => shift(1),
    u: unpick,
  });

  const none = picked.length === 0;
  // The whole sheet's form is not needed to show a fight, so it is fetched once someone is selected.
  const [editor, setEditor] = useState<typeof import('../sheet/EditDialog.tsx') | null>(null);
  const editing = open?.kind === 'edit';
  useEffect(() => {
    if (none) return;
    import('../sheet/EditDialog.tsx').then(
      setEditor,
      () => editing && toast('The form could not be loaded. Reload and try again.', 'problem'),
    );
  }, [none, editing]);
  const close = (): void => setOpen(null);
  return (
    <fieldset className="picked-tools" aria-label="Selected">
      <p className={none ? 'soft' : undefined}>{none ? 'Select anyone to damage, heal, affect or edit.' : names}</p>
      {none && lurking.length > 0 && (
        <div>
          <Button icon={Eye} onClick={() => setHidden(lurking, false)}>
            Reveal {lurking.length > 1 ? `all ${lurking.length} hidden` : 'the hidden one'}
          </Button>
        </div>
      )}
      {!none && (
        <div>
          <Button onClick={() => rule('damage')}>Damage</Button>
          <Button onClick={() => rule('heal')}>Heal</Button>
          <Button title="A condition, a save, or both" onClick={() => rule('condition')}>
            Condition
          </Button>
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
          <IconButton icon={X} label="Select nobody" onClick={unpick} />
        </div>
      )}
      {open?.kind === 'edit'
        ? only && editor && <editor.EditDialog id={only.id} onClose={close} />
        : open && <RulingDialog {...open} targets={picked} onClose={close} />}
    </fieldset>
  );
}
