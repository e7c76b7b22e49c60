import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

// PostgreSQL's three databases are nearly equal, and only a window wider than one of them stores them once.
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 10 };

export function packFolder(folder, path) {
  const tar = execFileSync('tar', ['-cf', '-', '--numeric-owner', '.'], { cwd: folder, maxBuffer: 1 << 30 });
  writeFileSync(path, brotliCompressSync(tar, { params }));
}

export function unpackFolder(path, folder) {
  execFileSync('tar', ['-xf', '-', '--no-same-owner'], {
    cwd: folder,
    input: brotliDecompressSync(readFileSync(path)),
  });
}
