import { expect, vi } from 'vitest';
import { STEP_PATIENCE } from '../support/patience.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The little that each engine has to provide: one tab, in a profile of its own. */
export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. Its arguments and its result are JSON. */
  run<Result>(script: (...args: never[]) => Result, ...args: unknown[]): Promise<Awaited<Result>>;
  /** A real press of the mouse, at a point in the viewport. */
  clickAt(x: number, y: number): Promise<unknown>;
  /** Saves a picture at this path, with the extension of its format. */
  photograph(path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export const eventually = <Result>(attempt: () => Result) =>
  vi.waitFor(attempt, { timeout: STEP_PATIENCE, interval: 100 });

export const textsOf = (tab: Driver, selector: string) =>
  tab.run((css) => [...document.querySelectorAll(css)].map((each) => each.textContent), selector);

export const expectText = (tab: Driver, selector: string, text: string | RegExp) =>
  eventually(async () => expect((await textsOf(tab, selector)).join('\n')).toMatch(text));

/** Waits until it is enabled, at rest and not covered, and clicks it. If it moves at the last moment, aims again. */
export const click = (tab: Driver, name: string, selector = 'button') =>
  eventually(async () => {
    const centre = await tab.run(aimAt, name, selector);
    if (!centre) throw new Error(`There is no ${selector} "${name}" to click.`);
    await tab.clickAt(...centre);
    if (!(await tab.run(() => window.isHit))) throw new Error(`The ${selector} "${name}" keeps moving.`);
  });

/** Picks an option from whichever list has it. An open list is drawn outside the page, where no click can reach. */
export const choose = (tab: Driver, option: string) =>
  eventually(() =>
    tab.run((text) => {
      const found = [...document.querySelectorAll('option')].find((each) => each.textContent === text);
      found.selected = true;
      found.closest('select').dispatchEvent(new Event('change', { bubbles: true }));
    }, option),
  );

/** Gives the point to click. A click that lands on anything else does nothing. */
async function aimAt(name: string, selector: string) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) =>
      (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(name) && each.getClientRects().length > 0,
  );
  if (!element || element.disabled) return null;
  await document.fonts.ready;
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const centre = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = centre();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  if (`${before}` !== `${centre()}` || !element.contains(document.elementFromPoint(...before))) return null;
  window.isHit = new Promise((resolve) => {
    const judge = (event) => {
      resolve(element.contains(event.target));
      if (element.contains(event.target)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('click', judge, { capture: true, once: true });
  });
  return before;
}
