import { CORE_SCHEMA, dump, intCoreTag, loadAll, mergeTag, type ScalarTagDefinition, YAMLException } from 'js-yaml';
import { InputError } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { printable } from '../base/names.ts';
import { remembered } from '../base/remembered.ts';
import { grouped } from '../base/words.ts';

/** "+3" keeps its sign, which tells a bonus from a score. */
const signKept: ScalarTagDefinition = {
  ...intCoreTag,
  resolve: (source, ...rest) => (/^\+\d+$/.test(source) ? source : intCoreTag.resolve(source, ...rest)),
};

const schema = CORE_SCHEMA.withTags(mergeTag, signKept);

/** Without the code fence or `//` comments that come with a copy from a page. Lines keep their numbers. */
export function unwrapped(text: string): string {
  const bare = /^\s*```/.test(text) ? text.replace(/^```\w* *$/gm, '') : text;
  return /^\s*(\/\/|[{[])/.test(bare) ? bare.replace(/^[ \t]{0,80}\/\/.*/gm, '') : bare;
}

/** The value of one YAML or JSON document, or undefined if the text holds none. */
export function parseYaml(text: string): unknown {
  if (text.length > limits.scenarioBytes)
    throw new InputError(`The text is past the limit of ${grouped(limits.scenarioBytes)} characters.`);
  try {
    const documents = loadAll(unwrapped(text).replaceAll('\u00a0', ' '), {
      schema,
      maxDepth: limits.nesting,
      maxAliases: limits.aliases,
    });
    const filled = documents.filter((document) => document !== null);
    if (filled.length > 1) throw new InputError('There are several documents, divided by "---"; keep one.');
    return filled[0];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const place = error.mark ? `line ${error.mark.line + 1}, column ${error.mark.column + 1}: ` : '';
    const tabbed = /^ *\t/.test(text.split('\n', (error.mark?.line ?? 0) + 1).at(-1)!);
    const advice = tabbed ? ' YAML is indented with spaces, not tabs.' : '';
    throw new InputError(`${place}This is not valid YAML or JSON: ${printable(error.reason)}.${advice}`);
  }
}

/** YAML in which anything nested `flowLevel` deep is written on one line. */
export function writeYaml(value: unknown, flowLevel: number): string {
  return dump(value, { flowLevel, lineWidth: -1, noRefs: true, flowBracketPadding: true, skipInvalid: true });
}

/** Words and dice, which no YAML takes for anything but text. */
const PLAINLY_TEXT = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)[a-z]\w*(?: \w+)*$|^\d+d\d+(?:[+-]\d+)?$/i;
/** Notes such as "Special: hug", which need quotation marks and have none in them. */
const PLAINLY_QUOTED = /^[ -&(-9;-~]*: [ -&(-~]*$/;
const writeScalar = remembered((text) =>
  PLAINLY_QUOTED.test(text) ? `'${text}'` : writeYaml([text], 0).slice('[ '.length, -' ]\n'.length),
);

/** What `writeYaml` gives for plain JSON on one line, several times faster. Only unusual text needs its judgement. */
export function writeYamlLine(value: unknown): string {
  if (typeof value === 'string') return PLAINLY_TEXT.test(value) ? value : writeScalar(value);
  if (typeof value !== 'object' || value === null)
    return Number.isInteger(value) ? String(value) : writeYaml(value, 0).trimEnd();
  if (Array.isArray(value)) return value.length === 0 ? '[]' : `[ ${value.map(writeYamlLine).join(', ')} ]`;
  let fields = '';
  for (const [key, each] of Object.entries(value))
    if (each !== undefined) fields += `${fields && ', '}${writeYamlLine(key)}: ${writeYamlLine(each)}`;
  return fields ? `{ ${fields} }` : '{}';
}
