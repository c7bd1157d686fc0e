// Retakes docs/console.png: the example attack in a real server's console. Build the console first.
import { readFileSync, writeFileSync } from 'node:fs';
import UPNG from 'upng-js';
import { packagePath } from '../src/core/package-path.ts';
import { launchChromium } from '../test/console/launch-chromium.ts';
import { startLiveServer } from '../test/console/live-server.ts';
import { attackedFile } from '../test/console/samples.ts';

const colours = 256;

const [server, browser] = await Promise.all([startLiveServer(), launchChromium()]);
try {
  const [id] = await server.upload('trip-attacked.json', readFileSync(attackedFile));
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    colorScheme: 'light',
    reducedMotion: 'reduce',
  });
  await page.goto(`${server.url}/#/runs/${id}`);
  await page.getByText('Live', { exact: true }).waitFor();
  await page.locator('mark.evidence').first().waitFor();
  await page.evaluate('document.fonts.ready');
  const image = UPNG.decode(new Uint8Array(await page.screenshot()).buffer);
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, colours);
  writeFileSync(packagePath('docs', 'console.png'), new Uint8Array(small));
} finally {
  await Promise.all([browser.close(), server.close()]);
}
