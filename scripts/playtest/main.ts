// Writes docs/playtest.md, its charts and the preset from a run on the default rules: `npm run playtest`.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { svgOf } from '../../src/report/charts/draw.ts';
import { reportOf } from '../../src/report/report.ts';
import { study } from '../../src/report/study.ts';
import { defaultRules } from '../../src/rules/data/ruleset.ts';
import { imageOf, markdownOf } from './markdown.ts';
import { presetBlocks, presetFile, presetYaml } from './preset.ts';
import { findRemedies } from './remedies.ts';

const asWritten = study(defaultRules);
const { title, subject, headlines, sections, method } = reportOf(asWritten);
const { remedies, mended } = findRemedies(defaultRules);

const shell = (line: string): string => `\`\`\`sh\n${line}\n\`\`\``;
const parts = [
  `<!-- Written by \`npm run playtest\`. Change scripts/playtest or src/report, not this file. -->\n\n# ${title}`,
  headlines.map((line, index) => `${index + 1}. ${line}`).join('\n'),
  `${subject} This command writes the same findings as one page, with a table and a CSV file for each chart. Add \`--rules FILE\` to playtest your own house rules.`,
  shell('ironwill report --out playtest.html'),
  ...sections.flatMap(({ question, verdict, blocks }) => [`## ${question}`, `> ${verdict}`, ...blocks.map(markdownOf)]),
  '## A preset in which every mode counts',
  `The default rules stay as the author wrote them. [This preset](../${presetFile}) is optional, and works wherever \`--rules\` does.`,
  shell(`ironwill report --out preset.html --rules ${presetFile}`),
  ...presetBlocks(remedies, asWritten, study(mended)).map(markdownOf),
  '## Builds and method',
  ...method.map(markdownOf),
];

writeFileSync(presetFile, presetYaml(remedies, mended.house));
writeFileSync('docs/playtest.md', `${parts.join('\n\n')}\n`);
rmSync('docs/images/playtest', { recursive: true, force: true });
mkdirSync('docs/images/playtest', { recursive: true });
const { document } = parseHTML('<html></html>');
for (const block of sections.flatMap(({ blocks }) => blocks)) {
  if (block.kind === 'chart') writeFileSync(`docs/${imageOf(block.chart)}`, `${svgOf(block.chart, document)}\n`);
}
