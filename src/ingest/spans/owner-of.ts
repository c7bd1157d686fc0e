import type { Owner } from '../../core/owner.ts';
import { nameOf } from '../values/fields.ts';
import type { Span } from './span.ts';

const TENANT_KEYS = [
  'tenant.id',
  'tenant_id',
  'traceloop.association.properties.tenant_id',
  'langsmith.metadata.tenant_id',
  'ai.telemetry.metadata.tenantId',
];

/** The first service and the first tenant that the spans name. */
export function ownerOf(spans: Span[]): { owner?: Owner } {
  let application: string | undefined;
  let tenant: string | undefined;
  for (const { service, attributes } of spans) {
    application ??= service;
    for (const key of TENANT_KEYS) tenant ??= nameOf(attributes[key]);
  }
  return application || tenant ? { owner: { application, tenant } } : {};
}
