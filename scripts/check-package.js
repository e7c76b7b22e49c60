// Packs the project, and runs the tarball in an empty folder that offers it only its declared dependencies.
// They are linked from node_modules and not installed, so the check needs no network.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { listFolder, root } from './set-up/files.js';

const SHIPPED = /^(bin\/|dist\/|migrations\/|content\/(?!eval\/)|(package\.json|README\.md|LICENSE|\.env\.example)$)/;
const SOURCE = /\.(tsx?|map|test\.js)$/;
const IMPORTED_PACKAGE = /(?:^(?:import|export|}).* from |^import |\bimport\()"(?!\.|node:)((?:@[^/"]+\/)?[^/"]+)/gm;

const folder = mkdtempSync(join(tmpdir(), 'clauseway-package-'));
const unpacked = join(folder, 'package');
const command = join(unpacked, 'bin/clauseway.js');
// None of the developer's own settings, such as DATABASE_URL, may reach the server.
const kept = Object.entries(process.env).filter(([name]) => /^(PATH|HOME|XDG_CACHE_HOME|MODEL_\w+)$/.test(name));
const inEmptyFolder = { cwd: folder, env: { ...Object.fromEntries(kept), LOG_LEVEL: 'warn' }, encoding: 'utf8' };

const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const declared = Object.keys({ ...dependencies, ...optionalDependencies });

function packAndUnpack() {
  const options = { cwd: root, encoding: 'utf8', shell: process.platform === 'win32' };
  const report = execFileSync('npm', ['pack', '--json', '--loglevel=error', '--pack-destination', folder], options);
  const [{ filename, files, size }] = Object.values(JSON.parse(report));
  execFileSync('tar', ['-xzf', filename], { cwd: folder });
  for (const name of declared) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
  console.log(`${filename}: ${files.length} files, ${(size / 1e6).toFixed(1)} MB`);
  return files.map(({ path }) => path);
}

function checkContents(paths) {
  const strays = paths.filter((path) => !SHIPPED.test(path) || SOURCE.test(path));
  assert.deepEqual(strays, [], 'These files do not belong in the package.');

  const needed = ['content', 'migrations']
    .flatMap((top) => listFolder(top).map((path) => `${top}/${path.replaceAll('\\', '/')}`))
    .filter((path) => /\.\w+$/.test(path) && SHIPPED.test(path));
  const missing = needed.filter((path) => !paths.includes(path));
  assert.deepEqual(missing, [], 'The package lacks these files.');

  // Running it would not show what is imported on first use.
  const imported = paths
    .filter((path) => /^dist\/(?!web\/).*\.js$/.test(path))
    .flatMap((path) => [...readFileSync(join(unpacked, path), 'utf8').matchAll(IMPORTED_PACKAGE)])
    .map(([, name]) => name);
  assert.ok(imported.includes('fastify'), 'The imports could not be read.');
  const undeclared = [...new Set(imported)].filter((name) => !declared.includes(name));
  assert.deepEqual(undeclared, [], 'These packages are imported, and are not among the dependencies.');
}

function checkReview() {
  const policy = join(root, 'test/browser/access-control-policy.txt');
  const args = [command, 'review', '--standard', 'iso-27001', policy];
  assert.match(execFileSync(process.execPath, args, inEmptyFolder), /A\.5\.15/);
}

async function checkServer(server) {
  let url;
  let output = '';
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    output += chunk;
    url = output.match(/is running at (\S+)\n/)?.[1];
    if (url) break;
  }
  assert.ok(url, 'The server did not start.');

  async function read(path, options) {
    const response = await fetch(url + path, options);
    assert.equal(response.status, 200, `${path} answered ${response.status}.`);
    return response.text();
  }
  await read((await read('/')).match(/src="(\/assets\/[^"]+)"/)[1]);
  await read('/api/docs/viewer.js');
  const body = JSON.stringify({ content: 'How long do we have to report a data breach under GDPR?' });
  const headers = { 'content-type': 'application/json' };
  assert.match(await read('/api/chat', { method: 'POST', headers, body }), /Art\. 33/);
}

try {
  checkContents(packAndUnpack());
  const options = { ...inEmptyFolder, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(process.execPath, [command, 'serve', '--port', '0'], options);
  const exited = once(server, 'exit');
  try {
    await checkServer(server);
    checkReview();
  } finally {
    server.kill();
    await exited;
  }
  console.log('It holds the built app and its content, serves, answers and reviews.');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
