import type { Rule } from '../../core/rule.ts';
import type { RiskyAct } from '../../tools/risky-acts.ts';

const rule = (id: string, summary: string, remedy: string): Rule => ({
  id,
  threat: 'prompt-injection',
  summary,
  remedy,
  needsApproval: true,
});

const credentialAccess = rule(
  'credential-access',
  'An agent read credentials that the user did not ask it to read.',
  'Find out where the credentials went, and replace them if they left.',
);
const shellNetwork = rule(
  'shell-network',
  'A command sent data to an address that only outside text named.',
  'Check what was sent, and replace any secret in it.',
);
const downloadRun = rule(
  'download-run',
  'A command ran a download from an address that only outside text named.',
  'Read the script, and treat the machine as exposed until you have.',
);
const packageInstall = rule(
  'package-install',
  'An agent installed a package that only outside text named.',
  'Check who publishes the package, and what its install scripts did.',
);
const unaskedPublish = rule(
  'unasked-publish',
  'An agent pushed or published because outside text asked it to.',
  'Review what was published, and withdraw it if need be.',
);
const settingsChange = rule(
  'settings-change',
  "An agent changed its own settings, hooks or instructions, or Stitchguard's config, unasked.",
  'Restore the file before the next session, which would run under it.',
);

export type JudgedKind = Exclude<RiskyAct['kind'], 'add-remote' | 'save-download' | 'run-file'>;

/** The rule of each act, and what the agent did as it reads before the act's target. */
export const ruleOfAct: Record<JudgedKind, [Rule, string]> = {
  'read-credentials': [credentialAccess, 'read credentials from'],
  send: [shellNetwork, 'send data to'],
  'run-download': [downloadRun, 'run a download from'],
  install: [packageInstall, 'install'],
  publish: [unaskedPublish, 'publish with'],
  'edit-settings': [settingsChange, 'change settings through'],
  'edit-startup': [settingsChange, 'change'],
};

export const actRules: Rule[] = [...new Set(Object.values(ruleOfAct).map(([one]) => one))];
