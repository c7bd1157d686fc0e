import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics() {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const about = (name: string, help: string, ...labelNames: string[]) => ({
    name: `stitchguard_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const buckets = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 5, 15, 60];
  return {
    registry,
    spans: new Counter(about('spans_total', 'Spans, log records and steps received.', 'outcome')),
    requests: new Histogram({
      ...about('request_seconds', 'Time to answer a request.', 'route', 'status'),
      buckets,
    }),
    analyses: new Histogram({
      ...about('analysis_seconds', 'Time to load, analyse and save a run.', 'verdict'),
      buckets,
    }),
    alerts: new Counter(about('alerts_total', 'Alerts raised, each counted once.', 'rule')),
    interventions: new Counter(
      about('interventions_total', 'What linked guards did, or would have.', 'kind', 'outcome'),
    ),
    approvals: new Counter(about('approvals_total', 'Questions that were settled.', 'status')),
    backlog: new Gauge(about('backlog', 'Traces that wait for analysis.')),
    webhooks: new Counter(about('webhook_attempts_total', 'Webhook calls.', 'outcome')),
  };
}
