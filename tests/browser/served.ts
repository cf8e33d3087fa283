// Tests against the real server, each with a temporary data folder of its own.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sparePort } from '../support/ports.ts';
import { startServer } from '../support/server.ts';
import { test as base } from './fixtures.ts';

type Server = Awaited<ReturnType<typeof startServer>> & { restart(): Promise<void> };

interface Fixtures {
  /** Starts another on the same folder and a new port. */
  newServer(): Promise<Server>;
  server: Server;
  /** A browser that has never seen Ironwill. */
  freshProfile(url?: string): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  newServer: async ({}, use) => {
    const data = mkdtempSync(join(tmpdir(), 'ironwill-'));
    const servers: Server[] = [];
    const start = (port: string) => startServer(['--port', port, '--data', data, '--host', '127.0.0.1']);
    await use(async () => {
      const server: Server = {
        ...(await start(String(await sparePort()))),
        restart: async () => void Object.assign(server, await start(new URL(server.url).port)),
      };
      servers.push(server);
      return server;
    });
    for (const { kill } of servers) await kill();
    rmSync(data, { recursive: true });
  },
  server: async ({ newServer }, use) => use(await newServer()),
  baseURL: ({ server }, use) => use(server.url),
  freshProfile: async ({ browser, server, uncaught }, use) => {
    const pages: Page[] = [];
    await use(async (url = server.url) => {
      const context = await browser.newContext({ baseURL: url });
      context.on('weberror', (error) => uncaught.push(error.error()));
      const page = await context.newPage();
      pages.push(page);
      await page.goto('./');
      return page;
    });
    for (const page of pages) await page.context().close();
  },
});
