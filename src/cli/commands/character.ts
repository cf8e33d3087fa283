import { Command, Option } from 'commander';
import { within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { counted, listed, signed } from '../../base/words.ts';
import { parseDice } from '../../dice/notation.ts';
import { seededDice } from '../../dice/roller.ts';
import { rollCharacter } from '../../files/scenario/roll-character.ts';
import { readFaces } from '../../files/typed-dice.ts';
import { writeYaml } from '../../files/yaml.ts';
import { abilityTableNotice } from '../../rules/data/ability-table.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { partySide } from '../../rules/state/state.ts';
import { nextUnlock } from '../../rules/state/stats.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { describeEvent } from '../../text/events.ts';
import { marked } from '../../text/modes.ts';
import { describeTotal } from '../../text/sums.ts';
import { readRules } from '../files.ts';
import { type CommonOptions, examples, jsonOption, rulesOption, seedOption, wholeNumber } from '../options.ts';
import { bold, dim, facts, print, printJson, wrap } from '../terminal.ts';

interface Options extends CommonOptions {
  readonly seed: number;
  readonly name: string;
  readonly side: string;
  readonly level: number;
  readonly str?: number;
  readonly dex?: number;
  readonly allStats?: boolean;
  readonly mind?: number;
  readonly cha?: number;
  readonly experienceBase?: number;
  readonly hitDice: string;
  readonly psionic?: boolean;
  readonly decline?: boolean;
  readonly dice?: string;
  readonly combatant?: boolean;
}

export const command: Command = new Command('character')
  .option('--name <name>', 'their name', 'Stranger')
  .option('--side <side>', 'their side', partySide)
  .option('--level <number>', 'the level to reach', wholeNumber(1, limits.level), 1)
  .option('--mind <score>', 'the MIND score, or else 3d6', wholeNumber(0, limits.score))
  .option('--cha <score>', 'the CHA score, or else 3d6', wholeNumber(0, limits.score))
  .option('--str <score>', 'the STR score, or else 10', wholeNumber(0, limits.score))
  .option('--dex <score>', 'the DEX score, or else 10', wholeNumber(0, limits.score))
  .option('--all-stats', 'roll STR and DEX too, before the others')
  .option('--hit-dice <dice>', 'hit points for each level, as their class has them', '1d6')
  .option('--experience-base <number>', 'the Experience Base before psionics', wholeNumber(1, 100_000))
  .addOption(new Option('--psionic', 'waive the check, for an NPC who is psionic for certain').conflicts('decline'))
  .option('--decline', 'turn psionics down if the check is passed')
  .option('--dice <faces>', 'faces rolled at the table, in order; any more are rolled')
  .option('--combatant', 'print YAML to paste under a scenario\'s "combatants"')
  .addOption(seedOption())
  .addOption(rulesOption())
  .addOption(jsonOption())
  .addHelpText(
    'after',
    examples(
      'ironwill character --name Ilsa --mind 16 --level 5',
      'ironwill character --name "Pale Abbot" --side Cult --level 9 --psionic --combatant',
      'ironwill character --mind 16 --cha 9 --dice "4 19 3 5 12 7"',
    ),
  )
  .action(run);

async function run(options: Options): Promise<void> {
  const { name, side, level, seed, str, dex, mind, cha, allStats, experienceBase, hitDice } = options;
  const rules = await readRules(options.rules);
  within('--hit-dice', () => parseDice(hitDice));
  const dice = within('--dice', () => readFaces(options.dice ?? ''));
  const psionics = options.psionic ? 'certain' : options.decline ? 'decline' : 'accept';
  const asked = { name, side, level, str, dex, mind, cha, allStats, experienceBase, hitDice, dice };
  const { combatant, standing: character, events } = rollCharacter(rules, { ...asked, psionics }, seededDice(seed));
  const rolls = events.map(describeEvent);
  if (options.json) printJson({ seed, ...character, combatant, rolls });
  else if (options.combatant) {
    const comments = [...rolls, `Seed ${seed}`].map((line) => `# ${line}\n`).join('');
    print(`${comments}${writeYaml([combatant], 1).trimEnd()}`.replace(/^/gm, '  '));
  } else {
    const ours = character.abilities.length > 0 && !rules.house.abilities;
    print(rolls.join('\n'), sheet(rules, character), ours && dim(wrap(abilityTableNotice)), dim(`Seed ${seed}`));
  }
}

function sheet(rules: Ruleset, character: Standing): string {
  const { abilities, maxAbilities, attackModes } = character;
  const next = nextUnlock(rules, abilities.length);
  const shown = (modes: readonly string[]): string[] => modes.map((mode) => marked(rules, mode));
  const held = `${abilities.length} of at most ${maxAbilities}${abilities.length > 0 ? `: ${abilities.join(', ')}` : ''}`;
  return `${bold(`${character.name}, level ${character.level}`)}\n${facts([
    ['HP', character.hp],
    ['STR', `${character.str} (${signed(character.strBonus)})`],
    ['DEX', `${character.dex} (${signed(character.dexBonus)})`],
    ['MIND', `${character.mind} (${signed(character.mindBonus)})`],
    ['CHA', `${character.cha} (${signed(character.chaBonus)})`],
    ['Psionic AC', describeTotal(character.psionicACSum)],
    ['Save DC', character.saveDC],
    ['Next level', `${character.xpForNextLevel} XP, from an Experience Base of ${character.experienceBase}`],
    ['Abilities', maxAbilities > 0 ? held : 'not psionic'],
    [
      'Attack modes',
      attackModes.length > 0 ? `${shown(attackModes).join(', ')}, at ${signed(character.attackBonus)}` : '',
    ],
    ['Defense modes', shown(character.defenseModes).join(', ')],
    [
      'Still to come',
      next && next.abilities <= maxAbilities
        ? `${listed(shown(next.modes))} at ${counted(next.abilities, 'ability')}`
        : '',
    ],
  ])}`;
}
