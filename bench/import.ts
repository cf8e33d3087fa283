import { InputError } from '../src/base/input-error.ts';
import { importText } from '../src/files/import/importers.ts';
import { cli, node, repeat, showTable } from './measure.ts';

const times = (count: number, row: (index: number) => string, between: string = '\n'): string =>
  Array.from({ length: count }, (_, index) => row(index)).join(between);

const statBlock = (index: number): string =>
  JSON.stringify({
    Name: `Maw ${index}`,
    HP: { Value: 39, Notes: '(6d8+12)' },
    AC: { Value: 14 },
    Abilities: { Int: 14, Cha: 6 },
    Actions: [{ Name: 'Bite', Content: 'Melee Weapon Attack: +4 to hit, one target. Hit: 9 (2d6 + 2) damage.' }],
  });

const files: Record<string, (rows: number) => string> = {
  roster: (rows) => `Name,Side,Level,HP,AC,MIND,Abilities\n${times(rows, (i) => `Monk ${i},Cult,3,18,11,14,2`)}`,
  'stat lines': (rows) =>
    times(
      rows,
      (i) => `Ape ${i}: HD 4+1; hp 19; AC 7[12]; Atk 2 fists (1d3), bite (1d6); Move 9; Save 13; Special: hug`,
    ),
  // Values that recur are read only once, so here few do.
  'varied stat lines': (rows) =>
    times(
      rows,
      (i) =>
        `Ape ${i}: HD ${1 + (i % 19)}+${i % 7}; hp ${1 + (i % 997)}; AC ${11 + (i % 13)}; Atk 2 fists +${i % 11} (1d${2 + (i % 97)}), bite (1d6+${i % 89}); Move 9; Special: hug ${i}`,
    ),
  'Improved Initiative': (rows) => `{${times(rows, (i) => `"Creatures.${i}":${statBlock(i)}`, ',')}}`,
};

/** Each is repeated after the start of a stat line. A careless pattern takes quadratic time over them. */
const awkward = [
  ' ',
  '\n ',
  '1',
  '1, ',
  '(',
  'a',
  'a ',
  'AC ',
  'AC 1 ',
  '(AC 11; HD 1) ',
  '\nHD 1',
  ': "',
  '; Move 1',
  '-',
  'bite (1d6), ',
  'bite (1d6) or ',
  '1d6/',
  '1d6 + ',
  '\nName,HP\nImp,1\nHP;Name\n1;Imp',
  '\nPoison: save or sleep',
  '\nLong Title',
  '; Special: poison (HD 1, AC 7)',
  '[',
];

export async function run(): Promise<void> {
  showTable(
    'Import, in a fresh process',
    ['Format', '10 rows, s', '1,000', '10,000', '20,000', '20,000 / 10,000'],
    Object.entries(files).map(([format, file]) => {
      const seconds = [10, 1000, 10_000, 20_000].map((rows) =>
        repeat(3, () => node([cli, 'import'], file(rows)).seconds),
      );
      return [format, ...seconds.map((each) => each.toFixed(2)), (seconds[3]! / seconds[2]!).toFixed(1)];
    }),
  );
  const rows = awkward.map((piece) => {
    const [short, long] = [20_000, 80_000].map((length) => repeat(3, () => milliseconds(piece, length)));
    return [JSON.stringify(piece), short!.toFixed(1), long!.toFixed(1), (long! / short!).toFixed(1)];
  });
  showTable('Awkward text, where linear time is a ratio of 4', ['Repeated', '20 kB, ms', '80 kB', 'Ratio'], rows);
}

function milliseconds(piece: string, length: number): number {
  const text = `Imp: HD 1; AC 14; Atk ${piece.repeat(length / piece.length)}.`;
  const started = performance.now();
  try {
    importText(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return performance.now() - started;
}
