import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { counted, listed } from '../../base/words.ts';
import type { Dice } from '../../dice/notation.ts';
import { type Roller, rollDice } from '../../dice/roller.ts';
import { defaultRules, type Ruleset } from '../../rules/data/ruleset.ts';
import { hitPointsFrom } from '../../rules/mechanics/character.ts';
import { blankCombatant, type CombatantInput } from '../../rules/state/sheet.ts';
import { partySide } from '../../rules/state/state.ts';
import { checkedSheet, type Unchecked } from './checked-sheet.ts';
import type { AcKind } from './imported.ts';
import type { Remarks } from './remarks.ts';
import { type ArmorClass, bothReadings } from './values/armor-class.ts';
import { averageHitPoints } from './values/hit-points.ts';

/** One kind of creature as an importer found it. Whatever is missing is filled in, and the user is told. */
export interface Creature {
  readonly fields: Unchecked;
  readonly count?: number;
  /** One figure for all, one for each, or the dice that give them. */
  readonly hp?: readonly number[] | Dice;
  /** What others of its kind would roll, where it has figures of its own. */
  readonly hitDice?: Dice;
  readonly ac?: ArmorClass;
  /** Used if neither the creature nor the user names a side. */
  readonly usualSide?: string;
}

interface Setting {
  readonly rules: Ruleset;
  readonly acKind: AcKind | undefined;
  readonly side: string | undefined;
  readonly roller: Roller | undefined;
}

const blank = blankCombatant(defaultRules, '');
const SCORES = ['str', 'dex', 'cha'] as const;

/** One checked combatant for each head, all of the same name. */
export function combatantsOf(creature: Creature, setting: Setting, remarks: Remarks): CombatantInput[] {
  const { fields, ac, usualSide } = creature;
  const missing = <T>(stat: string, value: T): T => remarks.assume(value, `No ${stat} is given, so it is ${value}.`);
  const hitPoints = hitPointsOf(creature, setting.roller, remarks);
  const first = {
    name: fields.name,
    side: fields.side ?? setting.side ?? missing('side', usualSide ?? blank.side),
    level: fields.level ?? missing('level', blank.level),
    hp: Math.max(...hitPoints),
    ac: ac ? ascending(ac, setting.acKind, remarks) : missing('AC', blank.ac),
  };
  const strongest = checkedSheet(Object.assign(first, fields), setting.rules, remarks);
  if (!strongest.weapon)
    remarks.assume(null, strongest.actions ? 'It has no weapon.' : 'It has no weapon, as no attack can be read.');
  if (strongest.mind === undefined && strongest.mindBonus === undefined) missing('MIND', blank.mind);
  const unscored = SCORES.filter((stat) => (strongest[stat] ?? strongest[`${stat}Bonus`]) === undefined);
  if (unscored.length > 0)
    missing(
      listed(
        unscored.map((stat) => stat.toUpperCase()),
        'or',
      ),
      blank.cha,
    );
  if (strongest.side === partySide && strongest.abilities && strongest.maxAbilities === undefined)
    remarks.assume(null, 'No Max abilities is given, so no more will manifest at a new level.');
  if (strongest.move === undefined) missing('movement', blank.move);
  return hitPoints.length === 1 ? [strongest] : hitPoints.map((hp) => ({ ...strongest, hp }));
}

function ascending({ value, bare }: ArmorClass, kind: AcKind | undefined, remarks: Remarks): number {
  if (!bare || !kind) return value;
  const read = bothReadings(value)[kind];
  return remarks.assume(read, `AC ${value} is taken as ${kind}${read === value ? '' : `, which is ${read} here`}.`);
}

function hitPointsOf({ hp, count }: Creature, roller: Roller | undefined, remarks: Remarks): readonly number[] {
  if (hp === undefined) throw new InputError('It has neither hit points nor Hit Dice.');
  const heads = count ?? ('length' in hp ? hp.length : 1);
  if (heads < 1 || heads > limits.combatants)
    throw new InputError(`The head count must be from 1 to ${limits.combatants}, not ${heads}.`);
  if ('length' in hp) {
    if (hp.length === heads) return hp;
    if (hp.length === 1) return Array(heads).fill(hp[0]);
    throw new InputError(`It counts ${counted(heads, 'creature')} but lists hit points for ${hp.length}.`);
  }
  if (hp.handfuls.length > 0)
    remarks.assume(hp, `Hit points are ${roller ? 'rolled on' : 'the average of'} ${hp.text}.`);
  const one = (): number => (roller ? hitPointsFrom(rollDice(roller, hp, 'hit points', '')) : averageHitPoints(hp));
  return Array.from({ length: heads }, one);
}
