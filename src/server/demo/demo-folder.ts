import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const accountsPath = (folder: string): string => join(folder, 'demo-accounts.json');

/** The demo waives two-factor sign-in, so it must never open real data. A demo whose set-up was cut short starts afresh. */
export function claimDemoFolder(folder: string): void {
  const marker = join(folder, 'this-is-a-demo');
  if (existsSync(accountsPath(folder))) return;
  if (existsSync(join(folder, 'database'))) {
    if (!existsSync(marker))
      throw new Error(`${folder} holds a real installation. Give the demo a folder of its own with --data.`);
    rmSync(join(folder, 'database'), { recursive: true });
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(marker, '');
}
