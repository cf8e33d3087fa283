import { Brain } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { kindOf } from '../../base/names.ts';
import { counted } from '../../base/words.ts';
import { type Foe, isCharacter, type PreparedEncounter } from '../../files/campaign/campaign.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { withItem } from '../foes/lists.ts';
import { combatantOf } from '../sheet/sheets.ts';
import { change, takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { IconButton } from '../ui/Button.tsx';
import { type Candidate, type Gift, PsionicDialog } from './PsionicDialog.tsx';

const note = (who: string, { abilities }: Gift): string =>
  `${who}: made psionic, with ${counted(abilities.length, 'ability')}.`;

const isOrdinary = ({ abilities, mindless }: Pick<Standing, 'abilities' | 'mindless'>): boolean =>
  abilities.length === 0 && !mindless;

/** For a foe on the table. It offers to do the same for all of their kind. */
export function MakeCombatantPsionic({ of }: { of: Standing }): ReactNode {
  const { kind } = kindOf(of.name);
  const alike = useTable().standings.combatants.filter(
    (each) => !isCharacter(each) && each.name.startsWith(kind) && kindOf(each.name).kind === kind && isOrdinary(each),
  );
  const candidate = (label: string, all: readonly Standing[]): Candidate => ({
    label,
    mind: of.mind,
    give: (gift) =>
      takeOrThrow({ do: 'edit', target: all.map(({ id }) => id), set: gift }, { note: note(label, gift) }),
  });
  const candidates = [candidate(of.name, [of]), ...(alike.length > 1 ? [candidate(`Every ${kind}`, alike)] : [])];
  return <PsionicButton label={`Make ${of.name} psionic`} candidates={isOrdinary(of) ? candidates : []} />;
}

export function MakeFoePsionic({ of }: { of: Foe }): ReactNode {
  const candidates = useCandidates([of.sheet], (words, [sheet]) =>
    change(words, ({ foes }) => ({ foes: withItem(foes, { ...of, sheet: sheet! }) })),
  );
  return <PsionicButton label={`Make ${of.sheet.name} psionic in the library`} candidates={candidates} />;
}

export function MakeEncounterPsionic({ of }: { of: PreparedEncounter }): ReactNode {
  const candidates = useCandidates(of.combatants, (words, combatants) =>
    change(words, ({ encounters }) => ({ encounters: withItem(encounters, { ...of, combatants }) })),
  );
  return <PsionicButton label={`Make someone in ${of.name} psionic`} candidates={candidates} />;
}

/** Those among some kept sheets who could be made psionic. */
function useCandidates(
  sheets: readonly CombatantInput[],
  save: (words: string, sheets: CombatantInput[]) => Promise<void>,
): Candidate[] {
  const { rules } = useTable();
  return sheets.flatMap((sheet, index) => {
    const combatant = combatantOf(rules, sheet);
    const give = (gift: Gift): Promise<void> => {
      const mindBonus = gift.mind === undefined ? sheet.mindBonus : undefined;
      const maxAbilities = sheet.maxAbilities && Math.max(sheet.maxAbilities, gift.abilities.length);
      return save(note(sheet.name, gift), sheets.with(index, { ...sheet, ...gift, mindBonus, maxAbilities }));
    };
    return isOrdinary(combatant) ? [{ label: sheet.name, mind: combatant.mind, give }] : [];
  });
}

function PsionicButton({ label, candidates }: { label: string; candidates: readonly Candidate[] }): ReactNode {
  const [open, setOpen] = useState(false);
  if (candidates.length === 0) return null;
  return (
    <>
      <IconButton icon={Brain} label={label} onClick={() => setOpen(true)} />
      {open && <PsionicDialog candidates={candidates} onClose={() => setOpen(false)} />}
    </>
  );
}
