import { launch } from 'puppeteer-core';
import which from 'which';
import { STEP_PATIENCE } from '../support/patience.ts';
import type { Driver, Size } from './driver.ts';

export async function firefox(size: Size): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox'),
    defaultViewport: size,
    timeout: STEP_PATIENCE,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(STEP_PATIENCE);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...args) => page.evaluate(script, ...args),
    clickAt: (x, y) => page.mouse.click(x, y),
    photograph: (path) => page.screenshot({ path: `${path}.png` }),
    close: () => browser.close(),
  };
}
