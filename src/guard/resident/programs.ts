import { fileURLToPath } from 'node:url';

const programs = {
  cli: { source: '../../cli/main.ts', built: 'cli.js' },
  hook: { source: '../hooks/main.ts', built: 'hook.cjs' },
  resident: { source: './main.ts', built: 'resident.js' },
};

/** What to give Node to run one of the package's programs. The last item is its file. */
export function argumentsFor(name: keyof typeof programs): string[] {
  const { source, built } = programs[name];
  const isSource = import.meta.url.endsWith('.ts');
  const file = fileURLToPath(new URL(isSource ? source : built, import.meta.url));
  // The sources need the loader that this process was given.
  return isSource ? [...process.execArgv, file] : [file];
}
