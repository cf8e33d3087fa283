// What `ironwill serve` answers: the app's files, and the GM's campaigns. It is for this computer alone.

import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import { InputError } from '../base/input-error.ts';
import { DataFolder } from './data-folder.ts';
import { diskRoutes } from './disk-routes.ts';
import { inWords } from './files.ts';

export interface AppOptions {
  /** The folder of the built app. */
  readonly web: string;
  readonly data: string;
  /** Told of a failure that no request is waiting to hear about. */
  report(error: Error): void;
}

export function createApp({ web, data, report }: AppOptions): Express {
  return express()
    .disable('x-powered-by')
    .disable('etag')
    .use(keepOutOfFrames)
    .use('/disk', diskRoutes(new DataFolder(data), report))
    .use(express.static(web))
    .use(answerFailure);
}

/** In another site's frame the app would still reach the disk, and could be clicked on unseen. */
function keepOutOfFrames(_: Request, response: Response, next: NextFunction): void {
  response.set({ 'Content-Security-Policy': "frame-ancestors 'self'", 'X-Content-Type-Options': 'nosniff' });
  next();
}

function answerFailure(error: Error & { status?: number }, _: Request, response: Response, __: NextFunction): void {
  if (response.headersSent) return void response.destroy();
  const status = error instanceof InputError ? 400 : (error.status ?? 500);
  response.status(status).type('text').send(inWords(error));
}
