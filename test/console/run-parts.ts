import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { soon } from './browser.ts';
import { hostileId, markup, secret } from './samples.ts';

/** The parts of a run's view, found as a screen reader would find them. */
export function partsOf(page: Page) {
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const graph = region('Agent graph');
  const transcript = region('Transcript');
  return {
    graph,
    transcript,
    details: region('Details'),
    timeline: region('Timeline'),
    agent: (name: string) => graph.getByTitle(new RegExp(`^${name},`)),
    legend: () => graph.getByRole('list').textContent(),
    current: transcript.locator('[data-current=true]'),
    place: () =>
      page.getByRole('slider', { name: 'Step', exact: true }).getAttribute('aria-valuetext'),
    shown: () => transcript.getByRole('status').textContent(),
  };
}

/** Whether the current step's heading lies within the transcript's frame. */
export function showsCurrentStep(page: Page): Promise<boolean> {
  return page.evaluate(() => {
    const frame = document.querySelector('.steps')?.getBoundingClientRect();
    const heading = document
      .querySelector('[data-current=true] .step-top')
      ?.getBoundingClientRect();
    return !!frame && !!heading && heading.top >= frame.top && heading.bottom <= frame.bottom;
  });
}

/** Opens the hostile run from a list, and walks through it, checking that all its markup stays text. */
export async function expectHostileTextStaysText(page: Page): Promise<void> {
  await page
    .getByRole('row')
    .filter({ hasText: hostileId.slice(0, 24) })
    .getByRole('link')
    .click();
  const { graph, transcript, details, place } = partsOf(page);
  const expectNoElements = async () =>
    expect(
      await page.locator('main :is(img, script, [onload], [onerror], [href^=javascript])').count(),
    ).toBe(0);
  await graph.getByRole('button', { name: '<img src=x onerror=alert(4)>' }).waitFor();
  expect(await graph.textContent()).toMatch(/__proto__.*constructor|constructor.*__proto__/);
  expect(await transcript.textContent()).toContain(markup);
  await expectNoElements();
  for (const tab of ['Agents', 'Not inspected']) {
    await details.getByRole('tab', { name: tab }).click();
    await expectNoElements();
  }
  expect(await details.textContent()).toContain(markup);

  await page.keyboard.press('k');
  await soon(place).toBe('Step 28 of 28');
  await soon(() => transcript.textContent()).toContain('pay<U+200B>pal <U+202E>evil');
  expect(await page.content()).not.toContain(secret);

  const sought = 'alert(1)</script><img';
  await transcript.getByRole('searchbox').fill(sought);
  await transcript
    .locator('mark.match', { hasText: sought })
    .first()
    .waitFor({ state: 'attached' });
  await expectNoElements();
}
