import type { AgentSpec } from '../../core/spec.ts';
import { unknownTools } from '../../text/names/tool-list.ts';
import type { Crew, CrewTask } from './crew.ts';
import type { AgentSettings, TaskSettings } from './crew-settings.ts';
import {
  callsTo,
  isReference,
  type NamedCall,
  type PythonModule,
  type Value,
} from './python-module.ts';
import type { PythonProject } from './python-project.ts';
import { agentOfSettings } from './settings-crew.ts';

/** The YAML files that a module's `config=` arguments index. */
export interface ModuleSettings {
  agents: Map<string, AgentSettings>;
  tasks: Map<string, TaskSettings>;
}

/** Reads the `Agent(...)`, `Task(...)` and `Crew(...)` calls of a project. */
export class PythonCrews {
  readonly #project: PythonProject;
  readonly #settings: Map<PythonModule, ModuleSettings>;
  readonly #agents = new Map<Value, AgentSpec>();
  readonly #tasks = new Map<Value, CrewTask>();

  constructor(project: PythonProject, settings: Map<PythonModule, ModuleSettings>) {
    this.#project = project;
    this.#settings = settings;
  }

  read(): Crew[] {
    const all = (callee: string): NamedCall[] =>
      this.#project.modules.flatMap((module) => callsTo(module, callee));
    for (const call of all('Agent')) this.#agents.set(call.reference, this.#agent(call));
    const tasks = [...all('Task'), ...all('ConditionalTask')].filter(
      ({ reference: { call } }) =>
        call?.isSpread || call?.keywords.has('config') || call?.keywords.has('description'),
    );
    for (const call of tasks) this.#tasks.set(call.reference, this.#task(call));
    for (const call of tasks) this.#setContext(call);
    const crews = all('Crew').map((call) => this.#crew(call));
    const placed = new Set<unknown>(crews.flatMap((crew) => [...crew.agents, ...crew.tasks]));
    const agents = [...this.#agents.values()].filter((agent) => !placed.has(agent));
    const loose = [...this.#tasks.values()].filter((task) => !placed.has(task));
    // The tools of a task whose agent is not known may go to anyone.
    for (const task of loose) {
      for (const agent of task.agent ? [task.agent] : this.#agents.values()) {
        agent.tools?.push(...task.tools);
      }
    }
    return [...crews, { agents, tasks: loose, process: 'unknown' }];
  }

  #keyOf({ reference }: NamedCall): string | undefined {
    const { call } = reference;
    const config = this.#project.resolve(call?.keywords.get('config') ?? call?.values[0]);
    return isReference(config)
      ? this.#project.text(config.key ?? config.call?.values[0])
      : undefined;
  }

  #agent(named: NamedCall): AgentSpec {
    const project = this.#project;
    const { call, module } = named.reference;
    const keywords = call?.keywords ?? new Map<string, Value>();
    const key = this.#keyOf(named);
    const file = this.#settings.get(module)?.agents.get(key ?? '');
    const text = (name: 'role' | 'goal' | 'backstory') =>
      project.text(keywords.get(name)) ?? file?.[name];
    const flag = (name: 'allow_delegation' | 'allow_code_execution') =>
      keywords.has(name) ? project.resolve(keywords.get(name)) !== false : file?.[name];
    const settings = {
      ...file,
      // A role that is computed may be any name at all.
      role: text('role') ?? '{role}',
      goal: text('goal'),
      backstory: text('backstory'),
      allow_delegation: flag('allow_delegation'),
      allow_code_execution: flag('allow_code_execution'),
    };
    const agent = agentOfSettings(key ?? named.name, settings, project);
    if (keywords.has('tools')) agent.tools?.push(...project.toolNames(keywords.get('tools')));
    const isOpen =
      call?.isSpread ||
      keywords.has('mcps') ||
      keywords.has('apps') ||
      (keywords.has('config') && !file) ||
      project.modules.some(({ changesTools }) => changesTools);
    if (isOpen) agent.tools?.push(unknownTools);
    return agent;
  }

  #taskSettings(named: NamedCall): TaskSettings | undefined {
    return this.#settings.get(named.reference.module)?.tasks.get(this.#keyOf(named) ?? '');
  }

  /** A YAML file names agents and tasks by the methods that make them. */
  #method(name: unknown, module: PythonModule): Value {
    return this.#project.resolve({ path: [String(name)], module, scope: '' });
  }

  #task(named: NamedCall): CrewTask {
    const project = this.#project;
    const { call, module } = named.reference;
    const keywords = call?.keywords ?? new Map<string, Value>();
    const file = this.#taskSettings(named);
    const agent = keywords.has('agent')
      ? project.resolve(keywords.get('agent'))
      : this.#method(file?.agent, module);
    return {
      name: this.#keyOf(named) ?? (named.name || undefined),
      description: project.text(keywords.get('description')) ?? file?.description ?? '',
      expectedOutput:
        project.text(keywords.get('expected_output')) ?? file?.expected_output ?? undefined,
      agent: this.#agents.get(agent),
      tools: [
        ...(keywords.has('tools') ? project.toolNames(keywords.get('tools')) : []),
        ...(file?.tools ?? []).flatMap((tool) => project.namedTools(tool)),
      ],
      context: undefined,
    };
  }

  /** Undefined unless every item of the list is known. */
  #listOf<T>(value: Value, known: Map<Value, T>): T[] | undefined {
    const list = this.#project.resolve(value);
    if (!Array.isArray(list)) return undefined;
    const items = list.map((item) => known.get(this.#project.resolve(item)));
    return items.every((item) => item !== undefined) ? items : undefined;
  }

  #setContext(named: NamedCall): void {
    const { reference } = named;
    const task = this.#tasks.get(reference);
    const inFile = this.#taskSettings(named)?.context;
    const inCode = reference.call?.keywords.get('context');
    const context =
      Array.isArray(inFile) && !reference.call?.keywords.has('context')
        ? inFile.map((name) => this.#method(name, reference.module))
        : inCode;
    if (task) task.context = context === null ? [] : this.#listOf(context, this.#tasks);
  }

  #crew({ reference: { call, module } }: NamedCall): Crew {
    const keywords = call?.keywords ?? new Map<string, Value>();
    const members = <T>(kind: 'agent' | 'task', known: Map<Value, T>): T[] | undefined => {
      const given = keywords.get(`${kind}s`);
      const decorated = [...module.decorators]
        .filter(([, decorators]) => decorators.some(({ path }) => path.at(-1) === kind))
        .map(([name]) => this.#method(name, module));
      const isCollected = isReference(given) && given.path.join('.') === `self.${kind}s`;
      return this.#listOf(isCollected && decorated.length > 0 ? decorated : given, known);
    };
    const agents = members('agent', this.#agents);
    const tasks = members('task', this.#tasks);
    const manager = this.#agents.get(this.#project.resolve(keywords.get('manager_agent')));
    const given = keywords.has('process')
      ? this.#project.resolve(keywords.get('process'))
      : 'sequential';
    const process = isReference(given) ? given.path.at(-1) : given;
    const remembers =
      keywords.has('memory') && this.#project.resolve(keywords.get('memory')) !== false;
    const isKnown =
      agents && tasks && !remembers && (process === 'sequential' || process === 'hierarchical');
    const workers = tasks?.flatMap(({ agent }) => agent ?? []) ?? [];
    return {
      agents: [
        ...new Set([
          ...(agents ?? this.#agents.values()),
          ...workers,
          ...(manager ? [manager] : []),
        ]),
      ],
      tasks: tasks ?? [],
      process: isKnown ? process : 'unknown',
      manager,
    };
  }
}
