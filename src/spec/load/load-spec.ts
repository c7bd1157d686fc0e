import { stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Spec } from '../../core/spec.ts';
import { readTextFile } from '../../files/read-text-file.ts';

const maxMegabytes = 4;
const crewFile = /\.py$|^crew\.jsonc?$/;
const crewYamlFile = /^(?:agents|tasks)\.ya?ml$/;

async function crewIn(folder: string): Promise<Spec | undefined> {
  const { loadCrewProject } = await import('./load-crew-project.ts');
  // A config folder belongs to the code beside it.
  const isConfig = basename(resolve(folder)) === 'config';
  return loadCrewProject(isConfig ? dirname(resolve(folder)) : folder);
}

function keysOf(value: unknown): Set<string> {
  return new Set(typeof value === 'object' && value !== null ? Object.keys(value) : []);
}

async function specInFile(path: string): Promise<Spec | undefined> {
  if (crewFile.test(basename(path))) return crewIn(dirname(path));
  const text = await readTextFile({ path, maxMegabytes });
  // Zod and the YAML parser are slow to load, and a plain scan needs neither.
  const { z } = await import('zod');
  const { mastitchSchema } = await import('../mastitch-schema.ts');
  const { specSchema } = await import('../spec-schema.ts');
  const { parseYaml } = await import('../../files/read-yaml-file.ts');
  const keys = keysOf(parseYaml({ name: path, text, schema: z.unknown() }));
  if (keys.has('system_name') || (keys.has('framework') && keys.has('agents'))) {
    return parseYaml({ name: path, text, schema: mastitchSchema });
  }
  if (keys.has('version') || keys.has('agents'))
    return parseYaml({ name: path, text, schema: specSchema });
  return crewYamlFile.test(basename(path)) ? crewIn(dirname(path)) : undefined;
}

/**
 * Reads what a system is meant to do from a spec file, a MAStitch configuration, or a CrewAI
 * project, whose code is read but never run.
 *
 * @example
 * const scanner = await createScanner({ spec: await loadSpec('my-crew/') });
 */
export async function loadSpec(path: string): Promise<Spec> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new InputError({ file: path, reason: 'no such file or folder' });
  const spec = await (stats.isDirectory() ? crewIn(path) : specInFile(path));
  if (spec) return spec;
  const reason = stats.isDirectory()
    ? 'no CrewAI project is in it: expected crew.jsonc, agents.yaml, or Python that makes an Agent'
    : 'it is no spec: expected YAML with "version" and "agents", a MAStitch configuration or a CrewAI project. To draft a spec from runs, use "stitchguard spec RUNS"';
  throw new InputError({ file: path, reason });
}

/** As `loadSpec`, but undefined for a path that may hold runs instead. */
export async function loadSpecIfAny(path: string): Promise<Spec | undefined> {
  const stats = await stat(path).catch(() => undefined);
  if (stats?.isDirectory()) return crewIn(path);
  if (!stats?.isFile()) return undefined;
  if (/\.(?:ya?ml|jsonc|py)$|(?:crew|config|spec)\.json$/i.test(path)) return loadSpec(path);
  const text = await readTextFile({ path, maxMegabytes }).catch(() => '');
  const opensAsSpec = /^\s*\{\s*"system_name"|^version:/m.test(text.slice(0, 2000));
  let keys = new Set<string>();
  try {
    keys = keysOf(JSON.parse(text));
  } catch {
    // YAML, or one of the many forms of a recording.
  }
  const isSpec = keys.has('agents') && (keys.has('version') || keys.has('system_name'));
  return opensAsSpec || isSpec ? loadSpec(path) : undefined;
}
