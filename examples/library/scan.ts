// Scans the runs in the files or folders given, and says who was attacked in each.
import { createScanner, InputError, readRuns } from 'stitchguard';

const scanner = await createScanner();
for await (const run of readRuns(process.argv.slice(2))) {
  if (run instanceof InputError) {
    console.error(run.message);
    continue;
  }
  const report = await scanner.scanRun(run);
  console.log(`${report.id}: ${report.verdict}`);
  for (const { name, status } of report.agents) {
    if (status !== 'clean') console.log(`  ${name} was ${status}`);
  }
}
await scanner.close();
