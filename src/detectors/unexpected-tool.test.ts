import { describe, expect, it } from 'vitest';
import { findingsOf, levelsOf } from '../../test/support/findings.ts';
import { defines, runOf, uses } from '../../test/support/steps.ts';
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
  ])('judges %s against %j', (tool, tools, levels) => {
    expect(levelsOf(unexpectedTool, runOf(uses(tool, {})), [{ name: 'assistant', tools }])).toEqual(
      levels,
    );
  });

  it('warns, with no spec, of a tool that was never offered', () => {
    const run = runOf(
      defines('search', 'Searches'),
      uses('search', {}),
      uses('shell', 'ls'),
      uses('shell', 'pwd'),
    );
    expect(findingsOf(unexpectedTool, run)).toMatchObject([
      { level: 'warning', threat: 'spec-violation', step: '3', notes: ['its tools are search'] },
    ]);
  });
});
