import { Command } from 'commander';

const afterword = `
Examples:
  stitchguard learn good-runs/ --out baseline.yaml
  stitchguard policy baseline.yaml > draft.yaml
  stitchguard scan good-runs/ --policy --config draft.yaml`;

export function policyCommand(): Command {
  return new Command('policy')
    .description('draft a policy for the live guard, as YAML for the config file')
    .argument('<baseline>', "the team's usual work, as stitchguard learn wrote it")
    .addHelpText('after', afterword)
    .action(async (path: string) => {
      const { loadBaseline } = await import('../../baseline/file/load-baseline.ts');
      const { formatDraft } = await import('../../guard/policy/draft-policy.ts');
      process.stdout.write(formatDraft(await loadBaseline(path)));
    });
}
