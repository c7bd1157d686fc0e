/** For each folder of src, the others that it may import. Tests may import anything. */
const core = ['run', 'text'];
const analysis = [...core, 'graph', 'spec', 'analyzers', 'detectors'];
const facade = [
  ...analysis,
  'engine',
  'ingest',
  'report',
  'weights',
  'config',
  'baseline',
  'library',
];
const mayImport = {
  run: [],
  ingest: ['run'],
  report: ['run'],
  text: ['run'],
  graph: core,
  spec: [...core, 'graph'],
  analyzers: analysis,
  detectors: analysis,
  weights: analysis,
  engine: analysis,
  baseline: [...analysis, 'engine'],
  config: facade,
  library: facade,
  guard: facade,
  evaluate: facade,
  server: [...facade, 'guard'],
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
    })),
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
