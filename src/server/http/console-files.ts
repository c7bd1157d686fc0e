import { existsSync } from 'node:fs';
import { serveStatic } from '@hono/node-server/serve-static';
import { packagePath } from '../../core/package-path.ts';
import type { App } from './context.ts';

/** The console's own files hold no trace, so they need no token. */
export function addConsole(app: App, root = packagePath('dist', 'console')): void {
  if (existsSync(root)) app.get('*', serveStatic({ root }));
  app.get('/', (call) => call.text('The console is not built: run "npm run build".', 503));
}
