import { nodesIn, outputsOf, parseShell, profileShell } from '../../tools/shell.ts';

function onlyReads(script: string): boolean {
  return profileShell(script).effects.every((effect) => effect === 'read');
}

/** Whether each command of a script only reads, or begins as an allowed one does and writes no file. */
export function isAllowedScript(script: string, allowed: string[]): boolean {
  if (allowed.length === 0) return false;
  const begins = (command: string): boolean =>
    allowed.some((start) => `${command} `.startsWith(`${start} `));
  try {
    return nodesIn(parseShell(script)).every((node) => {
      if (node.type === 'Script') return !node.errors?.length;
      // A redirection of a whole block belongs to none of its commands.
      if (node.type !== 'Command') return node.type !== 'Redirected';
      const command = script.slice(node.pos, node.end);
      // A variable such as PATH changes what an allowed command runs.
      if (!node.name || node.name.value === 'export') return false;
      const writes = outputsOf(node).some((file) => !/^(?:\/dev\/null|\d)$/.test(file));
      return onlyReads(command) || (begins(command) && !writes);
    });
  } catch {
    return false;
  }
}
