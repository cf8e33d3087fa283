// Runs what the docs and the help show. In a page, each fenced block marked `file=NAME` is written to a scratch folder,
// then each `ironwill` line of an sh block is run there, and so is each ts block. A text block straight after a ts
// block is what it must print. Commands that simulate are cut short.

import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rulesPage } from '../scripts/rules-page.ts';
import { commands } from '../src/cli/commands.ts';
import { ironwill, main, scratchFolder } from './support/cli.ts';

const root = scratchFolder();
mkdirSync(join(root, 'node_modules'));
symlinkSync(resolve('.'), join(root, 'node_modules', 'ironwill'), 'junction');
writeFileSync(join(root, 'package.json'), '{ "type": "module" }');

function workFolder() {
  const folder = mkdtempSync(join(root, 'page-'));
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  return folder;
}

/** A sample is run to see that it is accepted and ends well, which a few trials show as surely as a million. */
function brief(line) {
  if (/^ironwill (simulate|compare|sweep|expedition) [^|>]*$/.test(line) && !/ --trial /.test(line))
    return `${line} --trials 200`;
  return /^ironwill balance [^|>]*$/.test(line) ? `${line} --precision 10%` : line;
}

/** The README, the manual and the help show some of the same slow studies of the same files. */
const studied = new Set();

function isRepeat(line) {
  const isKnown = studied.has(line);
  if (/^ironwill (report|tune|duel) (--|examples\/)/.test(line)) studied.add(line);
  return isKnown;
}

function runCommands(text, cwd) {
  const lines = text.split('\n').map((line) =>
    line
      .replace(/\s+#.*/, '')
      .trim()
      .replace(/^npx /, ''),
  );
  // Serving and prompting wait for a person, and have tests of their own.
  const commands = lines.filter((line) => /^ironwill /.test(line) && !/ serve\b| --interactive\b/.test(line));
  for (const line of commands) {
    if (isRepeat(line)) continue;
    const command = brief(line).replace(
      /(^|\| )(npx )?ironwill /g,
      (_, before) => `${before}"${process.execPath}" "${main}" `,
    );
    const { status, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
    expect(status, `${line}\n${stderr}`).toBe(0);
  }
}

const pages = ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...readdirSync('docs').map((file) => `docs/${file}`)];

describe.each(pages.filter((page) => page.endsWith('.md')))('%s', (page) => {
  const markdown = readFileSync(page, 'utf8');
  const blocks = [...markdown.matchAll(/^```(\w*)(?: file=(\S+))?\n([\s\S]*?)^```/gm)].map(
    ([, language, file, text]) => ({ language, file, text }),
  );

  if (blocks.some(({ language }) => ['sh', 'ts'].includes(language)))
    test('has samples that run', () => {
      const cwd = workFolder();
      for (const { file, text } of blocks) if (file) writeFileSync(join(cwd, file), text);
      for (const [index, { language, text }] of blocks.entries()) {
        if (language === 'sh') runCommands(text, cwd);
        if (language !== 'ts') continue;
        writeFileSync(join(cwd, 'sample.ts'), text);
        const tsc = [
          resolve('node_modules/typescript/bin/tsc'),
          '--strict',
          '--skipLibCheck',
          '--module',
          'nodenext',
          '--target',
          'es2023',
        ];
        const compiled = spawnSync(
          process.execPath,
          [...tsc, '--types', 'node', '--typeRoots', resolve('node_modules/@types'), 'sample.ts'],
          { cwd, encoding: 'utf8' },
        );
        expect(compiled.stdout).toBe('');
        const printed = execFileSync(process.execPath, ['sample.js'], { cwd, encoding: 'utf8' });
        if (blocks[index + 1]?.language === 'text') expect(printed).toBe(blocks[index + 1].text);
      }
    });

  test('links only to files that exist', () => {
    const links = [...markdown.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
    expect(links.filter((target) => !existsSync(target))).toEqual([]);
  });
});

test.each(Object.keys(commands))('%s has examples in its help that run, and is in the CLI page', (command) => {
  const [, examples] = ironwill([command, '--help']).stdout.split('Examples:');
  expect(examples).toContain(`ironwill ${command}`);
  runCommands(examples, workFolder());
  expect(readFileSync('docs/cli.md', 'utf8')).toContain(`\`${command}\``);
});

test('the rules page is current', () => expect(readFileSync('docs/rules.md', 'utf8')).toBe(rulesPage()));
