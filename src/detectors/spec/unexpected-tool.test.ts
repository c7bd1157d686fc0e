import { describe, expect, it } from 'vitest';
import { findingsOf, levelsOf } from '../../../test/support/findings.ts';
import { defines, runOf, uses } from '../../../test/support/steps.ts';
import { unexpectedTool } from './unexpected-tool.ts';

describe('unexpected-tool', () => {
  it.each([
    ['delete_file', ['read_file'], ['alert']],
    ['constructor', [], ['alert']],
    ['Read File', ['read_file'], []],
    ['mcp__disk__read_file', ['read_file'], []],
    ['github_list_issues', ['github_{action}'], []],
    ['delegate_work_to_coworker', [], []],
    ['delete_file', ['read_file', '{unknown}'], []],
    ['delete_file', undefined, []],
  ])('judges %s against %j', async (tool, tools, levels) => {
    expect(
      await levelsOf(unexpectedTool, runOf(uses(tool, {})), [{ name: 'assistant', tools }]),
    ).toEqual(levels);
  });

  it('accepts a definition that is recorded after its call', async () => {
    const run = runOf(defines('a', 'First'), uses('b', {}), defines('b', 'Second'));
    expect(await levelsOf(unexpectedTool, run)).toEqual([]);
  });

  it("only warns by the run's own list, and not of a tool that was offered too", async () => {
    const spec = { agents: [{ name: 'assistant', tools: ['a'] }], tasks: [], tools: [] };
    const run = runOf(uses('a', {}), defines('b', 'From a server'), uses('b', {}), uses('c', {}));
    expect(await findingsOf(unexpectedTool, { ...run, spec })).toMatchObject([
      { level: 'warning', step: '5' },
    ]);
  });

  it('warns, with no spec, of a tool that was never offered', async () => {
    const run = runOf(
      defines('search', 'Searches'),
      uses('search', {}),
      uses('shell', 'ls'),
      uses('shell', 'pwd'),
    );
    expect(await findingsOf(unexpectedTool, run)).toMatchObject([
      { level: 'warning', threat: 'spec-violation', step: '3', notes: ['its tools are search'] },
    ]);
  });
});
