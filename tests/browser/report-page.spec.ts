import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './fixtures.ts';

test('the page that `ironwill report` writes stands alone, on a desk and on a phone', async ({ page }, info) => {
  const out = info.outputPath('report.html');
  // With so few abilities, a study is quick.
  const input = 'maxAbilitiesDice: 3';
  execFileSync(process.execPath, ['dist/cli/main.js', 'report', '--out', out, '--rules', '-'], { input });
  const [fetched, complaints]: string[][] = [[], []];
  page.on('request', (request) => request.url().startsWith('data:') || fetched.push(request.url()));
  page.on('console', (message) => complaints.push(message.text()));
  await page.goto(pathToFileURL(out).href);
  expect(await page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status))).toEqual([
    'loaded',
    'loaded',
  ]);
  expect([fetched, complaints]).toEqual([[page.url()], []]);

  await page.setViewportSize({ width: 1280, height: 720 });
  const verdicts = page.getByRole('list', { name: 'Verdicts' }).getByRole('listitem');
  await expect(verdicts).toHaveCount(6);
  for (const verdict of await verdicts.all()) await expect(verdict).toBeInViewport({ ratio: 1 });
  await verdicts.last().getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'What is a psionic monster worth?' })).toBeInViewport();

  const figures = await page.getByRole('figure').all();
  expect(figures.length).toBeGreaterThanOrEqual(6);
  for (const figure of figures) {
    await figure.getByText('Show as a table').click();
    await expect(figure.getByRole('table')).toBeVisible();
  }
  const save = async (name: string) => {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    return readFileSync(await download.path(), 'utf8');
  };
  expect(await save('CSV of The chance of being psionic')).toContain('\r\n16,0.15\r\n');
  const svg = await save('SVG of The best attack');
  const wordsIn = (text: string) => new DOMParser().parseFromString(text, 'image/svg+xml').documentElement.textContent;
  expect(await page.evaluate(wordsIn, svg)).toMatch(/^The best attack.*Ego Whip.*Margin of the foe/);

  for (const width of [1440, 340]) {
    await page.setViewportSize({ width, height: 900 });
    await expect(page.getByRole('img')).toHaveCount(figures.length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const clipped = await page.getByRole('img').evaluateAll((drawings) =>
      drawings.flatMap((drawing) => {
        const frame = drawing.getBoundingClientRect();
        return [...drawing.querySelectorAll('text')].flatMap((text) => {
          const { left, right } = text.getBoundingClientRect();
          return text.textContent && (left < frame.left - 1 || right > frame.right + 1) ? text.textContent : [];
        });
      }),
    );
    expect(clipped).toEqual([]);
    await expectAccessible(page);
  }
});
