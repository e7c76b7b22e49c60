import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

const axeSource = await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The themes differ in colours alone, so the second one needs only the rules that look at colours. */
const RULES = { dark: ['color-contrast', 'link-in-text-block'], light: undefined };

function findViolations(page: Page, runOnly: string[] | undefined): Promise<string[]> {
  return page.evaluate(async (runOnly) => {
    // A colour that is still changing would be judged halfway.
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...(runOnly && { runOnly }) });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, runOnly);
}

/** Only a table or a row of tabs may scroll sideways. */
export async function expectToFit(page: Page): Promise<void> {
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll('html, body *')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .filter((box) => box.matches('html') || getComputedStyle(box).overflowX === 'auto')
      .filter((box) => !box.matches(':has(> table), [role=tablist]'))
      .map((box) => box.cloneNode().outerHTML),
  );
  expect(tooWide, `boxes that scroll sideways at ${page.url()}`).toEqual([]);
}

/** Runs axe in both themes, and checks that the page does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axeSource};undefined`);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const message = `accessibility violations at ${page.url()} in the ${colorScheme} theme`;
    expect.soft(await findViolations(page, RULES[colorScheme]), message).toEqual([]);
  }
  await expectToFit(page);
}
