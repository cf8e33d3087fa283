// The routes by which the app keeps its campaigns on disk.

import { json, type NextFunction, type Request, type Response, Router } from 'express';
import { InputError } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { grouped } from '../base/words.ts';
import { DISK_HEADER } from '../files/campaign/disk.ts';
import { readUpdate } from '../files/campaign/update.ts';
import { isFromTheApp } from './addresses.ts';
import type { DataFolder } from './data-folder.ts';

export function diskRoutes(data: DataFolder, report: (error: Error) => void): Router {
  const routes = Router().use(onlyTheApp);
  routes.get('/', async (_, response) => response.json(await data.list()));
  routes.get('/:id', async ({ params, query: { since } }, response) =>
    response.json(await data.read(params.id, typeof since === 'string' ? since : null)),
  );
  routes.post('/:id', refuseVast, json({ limit: limits.campaignBytes, inflate: false, verify: refuseDense }));
  routes.post('/:id', async ({ params, body }, response) => {
    response.json(await data.write(params.id, readUpdate(body)));
    data.tidy(params.id).catch(report);
  });
  routes.delete('/:id', async ({ params }, response) => {
    await data.erase(params.id);
    response.json({ summary: null });
  });
  routes.get('/:id/copies', async ({ params }, response) => response.json(await data.copies(params.id)));
  // The data folder is usually under one whose name starts with a dot.
  routes.get('/:id/copies/:time', async ({ params }, response) =>
    response.sendFile(await data.copyPath(params.id, Number(params.time)), { dotfiles: 'allow' }),
  );
  return routes;
}

function onlyTheApp(request: Request, response: Response, next: NextFunction): void {
  const isTheApp = isFromTheApp(request.headers) && request.get(DISK_HEADER) !== undefined;
  response.set({ 'Cache-Control': 'no-store', 'Cross-Origin-Resource-Policy': 'same-origin' });
  if (!isTheApp) return void response.status(403).type('text').send('Only Ironwill itself, on this computer, may ask.');
  response.set(DISK_HEADER, '1');
  next();
}

/** The parser has the same limit, but takes in the whole request before it says so. */
function refuseVast(request: Request, response: Response, next: NextFunction): void {
  if (Number(request.get('Content-Length') ?? 0) <= limits.campaignBytes) return void next();
  const cause = `It is past the limit of ${limits.campaignBytes / 1e6} MB.`;
  response.status(413).set('Connection', 'close').type('text').send(cause);
}

/** What parsing costs goes by the values in a text, and one with little else in it would use up the memory. */
function refuseDense(_: unknown, __: unknown, body: Buffer): void {
  let values = 0;
  for (const mark of Buffer.from('{[,'))
    for (let at = body.indexOf(mark); at >= 0; at = body.indexOf(mark, at + 1))
      if (++values > limits.campaignValues)
        throw new InputError(`It is past the limit of ${grouped(limits.campaignValues)} values.`);
}
