import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, mkdtempSync, rmSync, statSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEGABYTES = 512;

/** A new folder on a small tmpfs of its own. Where none can be mounted it is a plain folder, without `fill`. */
export function makeSmallDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'clauseway-soak-'));
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', folder]).status === 0;
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o711);
  const ballast = join(folder, 'ballast');

  function fill() {
    try {
      appendFileSync(ballast, Buffer.alloc(MEGABYTES * 1024 * 1024));
    } catch (error) {
      if (error.code !== 'ENOSPC') throw error;
    }
  }

  return {
    folder,
    fill: isMounted ? fill : undefined,
    free: (megabytes = MEGABYTES) =>
      truncateSync(ballast, Math.max(0, statSync(ballast).size - megabytes * 1024 * 1024)),
    remove() {
      if (isMounted) execFileSync('umount', ['--lazy', folder]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
