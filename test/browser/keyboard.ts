import { expect, type Locator, type Page } from '@playwright/test';

const MOST_KEYS = 60;

/** The key that brings focus nearer to the target, or nothing once it is there. Runs in the page. */
async function nextKey(target: Element): Promise<string | undefined> {
  // Menus and dialogs move focus in a task of their own.
  await new Promise((resolve) => setTimeout(resolve));
  const focused = document.activeElement;
  if (focused === target) return undefined;
  const back = target.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (target.closest('[role=menu], [role=listbox]')) return back ? 'ArrowUp' : 'ArrowDown';
  if (target.closest('[role=tablist]')?.contains(focused)) return back ? 'ArrowLeft' : 'ArrowRight';
  return back ? 'Shift+Tab' : 'Tab';
}

/** Works a page as someone with no mouse does. Playwright's own `press` and `fill` would jump to any control. */
export function keyboardOf(page: Page) {
  async function reach(target: Locator): Promise<void> {
    await expect(target).toBeEnabled();
    for (let pressed = 0; pressed < MOST_KEYS; pressed += 1) {
      const key = await target.evaluate(nextKey);
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`The keyboard does not reach ${target}`);
  }
  async function press(target: Locator, key = 'Enter'): Promise<void> {
    await reach(target);
    await target.press(key);
  }
  async function type(target: Locator, text: string): Promise<void> {
    await reach(target);
    await target.fill(text);
  }
  const button = (name: string | RegExp) => press(page.getByRole('button', { name, exact: true }));

  return {
    press,
    type,
    button,
    link: (name: string | RegExp) => press(page.getByRole('link', { name, exact: true })),
    toggle: (name: string | RegExp) => press(page.getByRole('switch', { name }), 'Space'),
    async fill(values: Record<string, string>) {
      for (const [label, text] of Object.entries(values)) await type(page.getByLabel(label, { exact: true }), text);
    },
    async choose(label: string, option: string) {
      await press(page.getByRole('combobox', { name: label }));
      await expect(page.locator('[role=listbox]:focus-within')).toBeVisible();
      await press(page.getByRole('option', { name: option }));
      await expect(page.getByRole('combobox', { name: label })).toBeFocused();
    },
    async ask(question: string) {
      await type(page.getByRole('textbox', { name: 'Your question' }), question);
      await expect(page.getByRole('button', { name: 'Send', exact: true })).toBeEnabled();
      await page.keyboard.press('Enter');
    },
    async attach(name: string, content: string | Buffer) {
      const chooser = page.waitForEvent('filechooser');
      await button('Upload document for review');
      await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
    },
  };
}
