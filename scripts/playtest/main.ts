// Writes docs/playtest.md, its charts, the README's headlines and the preset, from the default rules: `npm run playtest`.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { svgOf } from '../../src/report/charts/draw.ts';
import { sectionOn } from '../../src/report/playtest.ts';
import { topics } from '../../src/report/questions.ts';
import { reportOf } from '../../src/report/report.ts';
import { defaultRules } from '../../src/rules/data/ruleset.ts';
import { anchorOf, imageOf, markdownOf } from './markdown.ts';
import { findPreset, presetBlocks, presetFile, presetYaml } from './preset.ts';

console.error('Playtesting the default rules.');
const { title, subject, premise, sections, method } = reportOf(
  defaultRules,
  topics.map((id) => sectionOn(defaultRules, id)),
);
console.error('Tuning the preset, which takes about a minute.');
const preset = findPreset();

const PRESET = 'The preset: every mode counts';
const parts = [
  `<!-- Written by \`npm run playtest\`. Change scripts/playtest or src/report, not this file. -->\n\n# ${title}`,
  subject,
  sections
    .map(
      ({ question, verdict, range, advice }, index) =>
        `${index + 1}. **[${question}](#${anchorOf(question)})** ${verdict} _${range}_ **To change:** ${advice}`,
    )
    .join('\n'),
  premise,
  `\`ironwill report\` writes these findings as one page, with a table and a CSV file for each chart, and with \`--rules FILE\` it playtests your own house rules. [The preset](#${anchorOf(PRESET)}) has its evidence here alone.`,
  ...sections.flatMap(({ question, verdict, range, blocks }) => [
    `## ${question}`,
    `> ${verdict} _${range}_`,
    ...blocks.map(markdownOf),
  ]),
  `## ${PRESET}`,
  `The default rules stay as the author wrote them. [This preset](../${presetFile}) is optional, and works wherever \`--rules\` does.`,
  `\`\`\`sh\nironwill duel examples/duel.yaml --rules ${presetFile}\n\`\`\``,
  ...presetBlocks(preset).map(markdownOf),
  '## Builds and method',
  ...method.map(markdownOf),
];

const HEADLINES = /(?<=\(docs\/playtest\.md\) does, and finds:\n\n).*?(?=\n\n## )/s;
const readme = readFileSync('README.md', 'utf8');
if (!HEADLINES.test(readme)) throw new Error('README.md has lost the place for the headlines.');
const headlines = sections.map(({ question, verdict, range }) => `- **${question}** ${verdict} _${range}_`);
writeFileSync(
  'README.md',
  readme.replace(HEADLINES, () => `${headlines.join('\n')}\n\n${premise}`),
);
writeFileSync(presetFile, presetYaml(preset));
writeFileSync('docs/playtest.md', `${parts.join('\n\n')}\n`);
rmSync('docs/images/playtest', { recursive: true, force: true });
mkdirSync('docs/images/playtest', { recursive: true });
const { document } = parseHTML('<html></html>');
for (const block of sections.flatMap(({ blocks }) => blocks)) {
  if (block.kind === 'chart') writeFileSync(`docs/${imageOf(block.chart)}`, `${svgOf(block.chart, document)}\n`);
}
