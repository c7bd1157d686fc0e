/** The layers of src, lowest first. A folder imports from its own layer and those under it. */
const layers = [
  ['core'],
  ['text', 'files'],
  ['tools', 'ingest'],
  ['flow'],
  ['spec', 'report'],
  ['baseline/file', 'baseline/match', 'detectors', 'models', 'llm'],
  ['engine'],
  ['scanner', 'config', 'baseline/learn'],
  ['guard', 'evaluate'],
  ['server'],
  ['cli'],
];
const anyOf = (folders) => `^src/(${folders.join('|')})/`;

module.exports = {
  forbidden: [
    ...layers.map((layer, height) => ({
      name: `imports-of-${layer.join('-').replaceAll('/', '-')}`,
      severity: 'error',
      from: { path: anyOf(layer) },
      to: { path: '^src/', pathNot: anyOf(layers.slice(0, height + 1).flat()) },
    })),
    {
      name: 'analysis-reads-steps-only',
      severity: 'error',
      from: { path: anyOf(['tools', 'flow', 'detectors', 'llm', 'engine']) },
      to: { path: anyOf(['ingest', 'report']) },
    },
    {
      name: 'engine-does-no-io',
      severity: 'error',
      from: { path: '^src/engine/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    exclude: '\\.test\\.ts$|/fixtures/',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
  },
};
