import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from './files.js';

// The headless shell comes first: a full browser builds its toolbar for every page, which slows the tests.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function onPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const succeeds = (command, args) => spawnSync(command, args, { cwd: root, stdio: 'inherit' }).status === 0;

/** The browser for tests: CHROMIUM_PATH, else one on PATH, else one that this installs. */
export async function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, where there is no file.`);
  const found = chosen || onPath();
  if (found) return found;

  const ownCopy = (await import('@playwright/test')).chromium.executablePath();
  if (existsSync(ownCopy)) return ownCopy;

  console.error('Installing Chromium for the browser tests…');
  if (process.getuid?.() === 0 && succeeds('apt-get', ['update', '-qq'])) {
    if (succeeds('apt-get', ['install', '-y', '-qq', 'chromium']) && onPath()) return onPath();
  }
  if (succeeds(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium'])) return ownCopy;
  throw new Error(
    'The browser tests need Chromium: install it (such as `sudo apt install chromium`) or set CHROMIUM_PATH.',
  );
}
