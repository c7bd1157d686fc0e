export interface Tool {
  /** Its package's name, by which its worker knows it. */
  name: string;
  version: string;
  registry: 'npm' | 'PyPI';
  /** What to install, where that is more than the package at its version. */
  requirements?: string[];
}

export const peers: Tool[] = [
  {
    name: 'stackone-defender',
    version: '0.9.4',
    registry: 'PyPI',
    requirements: ['stackone-defender[onnx]==0.9.4', 'tokenizers==0.23.*'],
  },
  { name: 'llm_guardrail', version: '2.1.2', registry: 'npm' },
  { name: '@claude-flow/aidefence', version: '3.0.3', registry: 'npm' },
  { name: 'agentdfir', version: '0.1.0', registry: 'PyPI' },
  { name: 'bastiontrace', version: '0.6.1', registry: 'PyPI' },
  { name: '@microsoft/agent-governance-sdk', version: '4.0.0', registry: 'npm' },
  { name: '@andersmyrmel/vard', version: '1.2.0', registry: 'npm' },
];
