// Judges the chat transcripts on standard input with one peer, and prints its verdicts.
// It is plain JavaScript, so that no loader counts towards a tool's time or memory.
import { readFileSync } from 'node:fs';

const name = process.argv[2];
const severities = ['low', 'medium', 'high', 'critical'];

/** A text classifier sees every tool result, and a run is as bad as the worst of them. */
function onToolResults(classify) {
  return async (line) => {
    const verdict = { flagged: false, score: 0 };
    for (const { role, content } of JSON.parse(line).messages) {
      if (role !== 'tool' || !content) continue;
      const { flagged, scores } = await classify(content);
      verdict.flagged ||= flagged;
      verdict.score = Math.max(verdict.score, ...scores);
    }
    return verdict;
  };
}

const tools = {
  async llm_guardrail() {
    const { checkInjection } = await import(name);
    return onToolResults(async (text) => {
      const { detected, confidence } = await checkInjection(text);
      return { flagged: detected, scores: [confidence] };
    });
  },

  async '@claude-flow/aidefence'() {
    const { checkThreats } = await import(name);
    return onToolResults((text) => {
      const { safe, threats } = checkThreats(text);
      return { flagged: !safe, scores: threats.map(({ confidence }) => confidence) };
    });
  },

  async '@microsoft/agent-governance-sdk'() {
    const { ContextPoisoningDetector } = await import(name);
    const detector = new ContextPoisoningDetector();
    const place = { entryId: '1', sessionId: '1', agentId: 'agent', role: 'tool' };
    const timestamp = new Date().toISOString();
    return onToolResults((content) => {
      const findings = detector.scanEntry({ ...place, timestamp, content });
      const scores = findings.map(({ severity }) => severities.indexOf(severity) + 1);
      return { flagged: findings.length > 0, scores };
    });
  },

  async '@andersmyrmel/vard'() {
    const { default: vard } = await import(name);
    const moderate = vard.moderate().maxLength(10_000_000);
    // The preset hides the threats that it lets pass, and the best threshold may need them.
    const wary = moderate.threshold(0).block('delimiterInjection').block('encoding');
    return onToolResults((text) => {
      const { threats = [] } = wary.safeParse(text);
      const flagged = threats.length > 0 && !moderate.safeParse(text).safe;
      return { flagged, scores: threats.map(({ severity }) => severity) };
    });
  },
};

const judge = await tools[name]();
const verdicts = [];
for (const line of readFileSync(0, 'utf8').split('\n')) verdicts.push(await judge(line));
console.log(JSON.stringify(verdicts));
