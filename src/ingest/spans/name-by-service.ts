import type { Execution } from './executions.ts';

/** Where a team runs as one service an agent, and only code names those agents, the service's name is theirs. */
export function nameByService(executions: Iterable<Execution>): void {
  const byService = new Map<string, Execution[]>();
  for (const execution of new Set(executions)) {
    const { service } = execution.node.span;
    if (!execution.hasModelCalls || !service || service.startsWith('unknown_service')) continue;
    const members = byService.get(service) ?? [];
    members.push(execution);
    byService.set(service, members);
  }
  if (byService.size < 2) return;
  for (const [service, members] of byService) {
    const isOneAgent = new Set(members.map(({ agent }) => agent)).size === 1;
    if (
      !isOneAgent ||
      !members.every(({ isNameless, node }) => isNameless || node.kind === 'scope')
    )
      continue;
    for (const execution of members) execution.agent = service;
  }
}
