import { existsSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, type TestContext } from 'vitest';
import { packagePath } from '../../src/core/package-path.ts';
import { requires } from '../support/requires.ts';
import { executablePath, launchChromium } from './launch-chromium.ts';

const patienceMs = 60_000;
let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

async function openPage(context: TestContext, options: BrowserContextOptions) {
  requires(context, executablePath, 'Chromium on the PATH, or in STITCHGUARD_CHROMIUM');
  requires(context, existsSync(packagePath('dist', 'console')), 'the console: run "npm run build"');
  browser ??= launchChromium();
  const page = await (await browser).newPage({
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    ...options,
  });
  page.setDefaultTimeout(patienceMs);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => {
    faults.push(`alert: ${dialog.message()}`);
    return dialog.dismiss();
  });
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  return { page, faults };
}

/** A new page. Its test fails if the page throws, opens an alert, or runs into its security policy. */
export async function newPage(
  context: TestContext,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const { page, faults } = await openPage(context, options);
  context.onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  return page;
}

let shared: Awaited<ReturnType<typeof openPage>> | undefined;

/** As `newPage`, but one for all the tests of a file: opening a page takes longer than most tests. */
export async function sharedPage(context: TestContext): Promise<Page> {
  shared ??= await openPage(context, {});
  const { page, faults } = shared;
  context.onTestFinished(() => expect(faults.splice(0)).toEqual([]));
  return page;
}

/** An expectation that waits for the page to catch up. */
export function soon<T>(read: () => T | Promise<T>) {
  return expect.poll(read, { timeout: patienceMs });
}

/** What axe finds against WCAG 2.1 AA and its own best practices, in the light and the dark theme. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // The theme changes nothing but colours.
    const runOnly =
      colorScheme === 'dark'
        ? ['color-contrast']
        : ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'best-practice'];
    const options = { runOnly, resultTypes: ['violations'], preload: false };
    const violations = await page.evaluate<axe.Result[]>(
      `axe.run(${JSON.stringify(options)}).then((found) => found.violations)`,
    );
    faults.push(
      ...violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${colorScheme} ${id}: ${html.slice(0, 160)}`),
      ),
    );
  }
  return faults;
}

export function scrollsSideways(page: Page): Promise<boolean> {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}

/** With STITCHGUARD_SCREENSHOTS set to a folder, it keeps a picture of the page. */
export async function expectUsable(page: Page, name: string): Promise<void> {
  expect(await accessibilityFaults(page)).toEqual([]);
  const folder = process.env.STITCHGUARD_SCREENSHOTS;
  for (const width of [390, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    await soon(() => scrollsSideways(page)).toBe(false);
    if (folder) await page.screenshot({ path: join(folder, `${name}-${width}.png`) });
  }
}
