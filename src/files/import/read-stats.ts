import { quote } from '../../base/names.ts';
import { signed } from '../../base/words.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Creature, Unchecked } from './creature.ts';
import { readPlainFields } from './plain-fields.ts';
import type { Remarks } from './remarks.ts';
import type { Stat, Stats } from './stats.ts';
import { type ArmorClass, DESCENDING_BASE, readArmorClass } from './values/armor-class.ts';
import { type Attack, looksLikeAttack, readAttack } from './values/attack.ts';
import { readAmount } from './values/damage.ts';
import { type HitDice, type HitPoints, readHitDice, readHitPoints } from './values/hit-points.ts';
import { isBlank, type Part, plainFigure, remainder, runsOn, squeezed, unreadable } from './values/text.ts';

/** The old games stop a monster's attack bonus at about this. */
const HIGHEST_ASSUMED_BONUS = 15;

/** Turns the text of each stat into a creature, the same whether it came from a cell or from a stat line. */
export class StatReader {
  /** What was left of each stat. It is the stat's whole text if a part would make no sense alone. */
  readonly unused: Stats = {};
  private readonly stats: Stats;
  private readonly rules: Ruleset;
  private readonly remarks: Remarks;

  constructor(stats: Stats, rules: Ruleset, remarks: Remarks) {
    this.stats = stats;
    this.rules = rules;
    this.remarks = remarks;
  }

  creature(): Creature {
    const fields: Unchecked = { name: this.stats.name, ...readPlainFields(this.stats, this.rules, this.remarks) };
    const count = this.read('count', (text) => figure('The head count', text));
    const hitDice = this.read('hd', readHitDice);
    const points = this.hitPoints(hitDice, count);
    const ac = this.armorClass();
    fields.level ??= hitDice?.level ?? points?.level;
    if (points?.maxHp !== undefined) fields.maxHp ??= points.maxHp;
    if (fields.level === undefined) delete fields.level;
    this.mindFromIntelligence(fields);
    const weapon = this.weapon(Number(fields.level ?? 1), hitDice);
    return { fields: { ...fields, weapon }, count, hp: points?.hp ?? hitDice?.dice, ac };
  }

  private textOf(stat: Stat): string | undefined {
    const text = this.stats[stat] && squeezed(plainFigure(this.stats[stat]));
    return text && !isBlank(text) ? text : undefined;
  }

  private read<Value>(stat: Stat, reader: (text: string) => Part<Value>): Value | undefined {
    const text = this.textOf(stat);
    if (text === undefined) return undefined;
    const { value, rest } = reader(text);
    if (remainder(rest)) this.unused[stat] = remainder(rest);
    return value;
  }

  private leave(...stats: Stat[]): void {
    for (const stat of stats) if (this.textOf(stat)) this.unused[stat] = this.stats[stat];
  }

  private hitPoints(hitDice: HitDice | undefined, count: number | undefined): HitPoints | undefined {
    const reader = (text: string): Part<HitPoints> => readHitPoints(text, count, this.remarks);
    const given = this.read('hp', reader);
    if (given) return given;
    return hitDice?.hp ? reader(hitDice.hp).value : this.read('maxHp', reader);
  }

  private armorClass(): ArmorClass | undefined {
    return (
      this.read('ascendingAc', (text) => readArmorClass(text, 'ascending', this.remarks)) ??
      this.read('ac', (text) => readArmorClass(text, undefined, this.remarks)) ??
      this.read('descendingAc', (text) => readArmorClass(text, 'descending', this.remarks))
    );
  }

  private mindFromIntelligence(fields: Unchecked): void {
    const [, score] = /^(\d{1,2})(?: ?\([+-]?\d+\))?$/.exec(this.textOf('int') ?? '') ?? [];
    if (score === undefined || fields.mind !== undefined || fields.mindBonus !== undefined) this.leave('int');
    else fields.mind = this.remarks.assume(score, 'MIND is taken from Intelligence.');
  }

  private weapon(level: number, hitDice: HitDice | undefined): object | undefined {
    const attack = this.attack();
    const damage =
      attack?.damage ??
      this.read('damage', (text) => {
        const amount = readAmount(text, this.remarks);
        return { value: amount?.value, rest: amount && !remainder(amount.rest) ? '' : text };
      });
    if (attack?.damage) this.leave('damage');
    if (!damage) {
      this.leave('attack', 'weapon', 'attackBonus', 'thac0', 'weaponSpeed');
      const described = this.unused.attack ?? this.unused.weapon ?? this.unused.damage;
      if (described) this.remarks.assume(null, `It has no weapon, as no damage can be read in ${quote(described)}.`);
      return undefined;
    }
    if (attack?.hasMore || this.unused.damage)
      this.remarks.assume(null, 'The weapon is the first attack, made once a round and with no other effect.');
    const bonus = attack?.bonus ?? this.attackBonus() ?? hitDice?.bonus ?? this.assumedBonus(level);
    const name = this.textOf('damage') ? (this.stats.weapon ?? attack?.name) : attack?.name;
    const speed = this.read('weaponSpeed', (text) => figure('The Strike Speed', text));
    return { name, bonus, damage: damage.text, speed };
  }

  private attack(): Attack | undefined {
    const unlabelled = (['ac', 'ascendingAc', 'hp', 'hd'] as const).find((stat) =>
      looksLikeAttack(this.unused[stat] ?? ''),
    );
    const described = this.textOf('weapon') && !this.textOf('damage') ? 'weapon' : 'attack';
    const stat = this.textOf(described) ? described : unlabelled;
    if (stat === undefined) return undefined;
    const attack = readAttack(stat === described ? this.textOf(stat)! : this.unused[stat]!, this.remarks);
    if (stat !== described && attack.damage && !attack.hasMore) delete this.unused[stat];
    if (stat === described && attack.hasMore) this.leave(stat);
    return attack;
  }

  private attackBonus(): number | undefined {
    return (
      this.read('attackBonus', (text) => figure('The attack bonus', text)) ??
      this.read('thac0', (text) => {
        const { value, rest } = figure('THAC0', text);
        const [bracket, given] = /^ ?\[ ?([+-]?\d{1,2}) ?\]/.exec(rest) ?? [];
        if (bracket !== undefined) return { value: Number(given), rest: rest.slice(bracket.length) };
        const bonus = DESCENDING_BASE - value;
        return { value: this.remarks.assume(bonus, `THAC0 ${value} is an attack bonus of ${signed(bonus)}.`), rest };
      })
    );
  }

  private assumedBonus(level: number): number {
    const why = `No attack bonus is given, so it is +1 for each level or Hit Die, up to +${HIGHEST_ASSUMED_BONUS}.`;
    return this.remarks.assume(Math.min(level, HIGHEST_ASSUMED_BONUS), why);
  }
}

function figure(stat: string, text: string): Part<number> {
  const [digits] = /^[+-]?\d{1,9}/.exec(text) ?? [];
  const rest = text.slice(digits?.length);
  if (digits === undefined || runsOn(rest)) throw unreadable(stat, text, 'It must be a whole number.');
  return { value: Number(digits) + 0, rest };
}
