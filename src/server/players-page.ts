import compression from 'compression';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';

/** The page's files hold nothing of any campaign. A failure is told by its status alone, since its words name paths. */
export function playersPage(folder: string): Express {
  return express()
    .disable('x-powered-by')
    .use((_, response, next) => {
      response.set({
        'Content-Security-Policy':
          "default-src 'self'; connect-src 'self' ws:; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
        'X-Content-Type-Options': 'nosniff',
      });
      next();
    })
    .use(compression())
    .use(express.static(folder, { redirect: false, acceptRanges: false }))
    .use((_, response) => response.sendStatus(404))
    .use(({ status = 500 }: { status?: number }, _: Request, response: Response, __: NextFunction) =>
      response.headersSent ? response.destroy() : response.sendStatus(status),
    );
}
