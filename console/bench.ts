// How long the view of a run of 80 agents and 10,000 steps keeps the page busy, in CPU time.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../test/console/launch-chromium.ts';
import { asLog, crowdedRun } from '../test/console/samples.ts';
import { runCli } from '../test/support/cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'stitchguard-'));
const [log, html] = [join(folder, 'crowd.jsonl'), join(folder, 'crowd.html')];
writeFileSync(log, asLog(await crowdedRun()));
await runCli(['scan', log, '--format', 'html', '--out', html]);
console.log(`page: ${(statSync(html).size / 1e6).toFixed(1)} MB`);

const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 1440, height: 900 },
  reducedMotion: 'reduce',
});
await page.goto(pathToFileURL(folder).href);
const devTools = await page.context().newCDPSession(page);
await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });

async function busyMs(): Promise<number> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const { metrics } = await devTools.send('Performance.getMetrics');
  return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? Number.NaN);
}

async function measure(name: string, times: number, act: () => Promise<unknown>): Promise<void> {
  const before = await busyMs();
  let after = before;
  for (let done = 0; done < times; done++) {
    await act();
    after = await busyMs();
  }
  console.log(`${name}: ${Math.round((after - before) / times)} ms`);
}

await measure('open', 1, async () => {
  await page.goto(pathToFileURL(html).href);
  await page.waitForSelector('mark');
});
await measure('next step', 20, () => page.keyboard.press('j'));
await measure('show all agents', 1, () => page.click('.switch button:last-child'));
await measure('next step, all agents shown', 20, () => page.keyboard.press('j'));
await measure('search', 1, async () => {
  await page.fill('input[type=search]', 'shelf 4321');
  await page.waitForSelector('mark.match');
});
await browser.close();
rmSync(folder, { recursive: true });
