import { addApprovalRoutes } from '../api/approval-routes.ts';
import { addDecisionRoutes } from '../api/decision-routes.ts';
import { addExceptionRoutes } from '../api/exception-routes.ts';
import { addHealthRoutes } from '../api/health-routes.ts';
import { addIncidentRoutes } from '../api/incident-routes.ts';
import { addLiveRoutes } from '../api/live-routes.ts';
import { addOrderRoutes } from '../api/order-routes.ts';
import { addReceiverRoutes } from '../api/receiver-routes.ts';
import { addRunRoutes } from '../api/run-routes.ts';
import { addSessionRoutes } from '../api/session-routes.ts';
import { addTriageRoutes } from '../api/triage-routes.ts';
import { addUploadRoute } from '../api/upload-route.ts';
import { createBareApp } from './bare-app.ts';
import { addConsole } from './console-files.ts';
import type { App, Backend } from './context.ts';

export function createApp(backend: Backend): App {
  const { version } = backend;
  const app = createBareApp(backend);
  for (const add of [
    addReceiverRoutes,
    addDecisionRoutes,
    addRunRoutes,
    addUploadRoute,
    addTriageRoutes,
    addExceptionRoutes,
    addIncidentRoutes,
    addOrderRoutes,
    addApprovalRoutes,
    addLiveRoutes,
    addSessionRoutes,
    addHealthRoutes,
  ]) {
    add(app, backend);
  }
  app.openAPIRegistry.registerComponent('securitySchemes', 'token', {
    type: 'http',
    scheme: 'bearer',
  });
  app.doc31('/api/openapi.json', { openapi: '3.1.0', info: { title: 'Stitchguard', version } });
  addConsole(app);
  return app;
}
