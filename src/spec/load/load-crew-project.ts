import { createReadStream, existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { stripComments } from 'jsonc-parser';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import type { Spec } from '../../core/spec.ts';
import { causeOf } from '../../files/cause-of.ts';
import { readTextFile } from '../../files/read-text-file.ts';
import { parseYaml, readYamlFile } from '../../files/read-yaml-file.ts';
import { type Crew, specOfCrews } from '../crewai/crew.ts';
import {
  type AgentSettings,
  agentSettings,
  crewSettings,
  taskSettings,
} from '../crewai/crew-settings.ts';
import { type ModuleSettings, PythonCrews } from '../crewai/python-crews.ts';
import { callsTo, PythonModule } from '../crewai/python-module.ts';
import { PythonProject } from '../crewai/python-project.ts';
import { crewOfSettings } from '../crewai/settings-crew.ts';

const maxFiles = 5000;
const maxDepth = 10;
const maxMegabytes = 4;
const skippedFolder = /^(?:\.|(?:node_modules|site-packages|__pycache__|tests?|build|dist)$)/;
const projectFile = /\.py$|^crew\.jsonc?$|^agents\.ya?ml$/;
const usesCrewAi = /^[ \t]*(?:from|import) +crewai/m;
const mayDefineTools = /Tool|@tool/;

async function listFiles(folder: string, depth = 0, files: string[] = []): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((cause) => {
    throw new InputError({ file: folder, reason: causeOf(cause), cause });
  });
  if (depth > 0 && entries.some(({ name }) => name === 'pyvenv.cfg')) return files;
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && depth < maxDepth && !skippedFolder.test(entry.name)) {
      await listFiles(path, depth + 1, files);
    } else if (entry.isFile() && projectFile.test(entry.name) && files.push(path) > maxFiles) {
      const reason = `the project has more than ${maxFiles} Python files: name the crew's own folder`;
      throw new InputError({ file: folder, reason });
    }
  }
  return files;
}

/** A file that cannot be read is an error only if it has to do with the crew. */
async function readSource(path: string): Promise<string> {
  try {
    return await readTextFile({ path, maxMegabytes });
  } catch (error) {
    const head = await readAll(createReadStream(path, { end: 65_535 })).catch(() => undefined);
    if (head === undefined || usesCrewAi.test(head)) throw error;
    return '';
  }
}

async function readModules(files: string[]): Promise<PythonModule[]> {
  const modules: PythonModule[] = [];
  for (const file of files.filter((path) => path.endsWith('.py'))) {
    const source = await readSource(file);
    const isCrewAi = usesCrewAi.test(source);
    if (!isCrewAi && !mayDefineTools.test(source)) continue;
    try {
      const module = new PythonModule(resolve(file).replaceAll(sep, '/'), `${source}\n`);
      // Another library's Agent is no member of a crew.
      if (!isCrewAi) module.calls.length = 0;
      modules.push(module);
    } catch (cause) {
      if (!(cause instanceof RangeError)) throw cause;
      throw new InputError({ file, reason: 'it is nested too deeply', cause });
    }
  }
  return modules;
}

async function readMap<Item extends z.ZodType>(path: string | undefined, item: Item) {
  const schema = z.record(z.string(), item);
  return new Map(Object.entries(path ? await readYamlFile({ path, schema }) : {}));
}

function firstFile(paths: string[]): string | undefined {
  return paths.find((path) => existsSync(path));
}

function tasksBeside(agentsFile: string): string[] {
  return ['tasks.yaml', 'tasks.yml'].map((name) => join(dirname(agentsFile), name));
}

async function settingsOf(module: PythonModule, agentFiles: string[]): Promise<ModuleSettings> {
  const fileOf = (kind: string, others: string[]): string | undefined => {
    const named = module.bindings.get(`${kind}_config`)?.filter((path) => typeof path === 'string');
    const near = [...(named ?? []), `config/${kind}.yaml`].map((path) =>
      resolve(dirname(module.path), path),
    );
    return firstFile([...near, ...(agentFiles.length === 1 ? others : [])]);
  };
  return {
    agents: await readMap(fileOf('agents', agentFiles), agentSettings),
    tasks: await readMap(fileOf('tasks', agentFiles.flatMap(tasksBeside)), taskSettings),
  };
}

async function readJsonc<Schema extends z.ZodType>(path: string, schema: Schema) {
  const text = stripComments(await readTextFile({ path, maxMegabytes }), ' ');
  return parseYaml({ name: path, text, schema });
}

async function jsonCrew(path: string, project: PythonProject): Promise<Crew & { name?: string }> {
  const { name, manager_agent: manager, ...crew } = await readJsonc(path, crewSettings);
  const agents = new Map<string, AgentSettings>();
  for (const key of [...crew.agents, ...(typeof manager === 'string' ? [manager] : [])]) {
    const stem = join(dirname(path), 'agents', basename(key));
    const file = firstFile([`${stem}.jsonc`, `${stem}.json`]);
    if (!file)
      throw new InputError({ file: path, reason: `the agent "${key}" has no file ${stem}.jsonc` });
    agents.set(key, await readJsonc(file, agentSettings));
  }
  const process = crew.memory ? 'unknown' : crew.process;
  return {
    ...crewOfSettings({ agents, tasks: crew.tasks, process, manager, project }),
    name: name ?? undefined,
  };
}

/** Without the code, what it attaches and how it orders the tasks is unknown. */
async function yamlCrew(path: string, project: PythonProject): Promise<Crew> {
  const agents = await readMap(path, agentSettings);
  if (agents.size === 0) throw new InputError({ file: path, reason: 'it defines no agent' });
  const named = await readMap(firstFile(tasksBeside(path)), taskSettings);
  const tasks = [...named].map(([name, task]) => ({ ...task, name }));
  const crew = crewOfSettings({ agents, tasks, process: 'unknown', project });
  for (const agent of crew.agents) if (agent.tools?.length === 0) agent.tools = undefined;
  return crew;
}

/** The spec of the CrewAI project in a folder, or undefined if there is none. No code is run. */
export async function loadCrewProject(folder: string): Promise<Spec | undefined> {
  const files = await listFiles(folder);
  const project = new PythonProject(await readModules(files));
  const agentFiles = files.filter((path) => /^agents\.ya?ml$/.test(basename(path)));
  const settings = new Map<PythonModule, ModuleSettings>();
  for (const module of project.modules) {
    if (callsTo(module, 'Agent').length + callsTo(module, 'Task').length === 0) continue;
    settings.set(module, await settingsOf(module, agentFiles));
  }
  const crews: (Crew & { name?: string })[] = new PythonCrews(project, settings).read();
  const named = crews.some(({ agents }) => agents.some(({ name }) => name !== '{role}'));
  if (!named && agentFiles.length > 0) {
    crews.length = 0;
    for (const path of agentFiles) crews.push(await yamlCrew(path, project));
  }
  for (const path of files.filter((file) => /^crew\.jsonc?$/.test(basename(file)))) {
    crews.push(await jsonCrew(path, project));
  }
  const name = crews.find((crew) => crew.name)?.name ?? basename(resolve(folder));
  const spec = specOfCrews({ name, crews });
  return spec.agents.length > 0 ? spec : undefined;
}
