import { readdirSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packagePath } from '../engine/package-path.js';
import { loadEnvFile } from './load-env-file.js';

/** What each file in `commands/` exports; the file's name is the command's. */
interface CommandModule {
  register(program: Command): void;
}

export async function main(argv: string[]): Promise<void> {
  loadEnvFile('.env', process.env);
  // A reader such as `head` may close the pipe before we are done.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const program = new Command('clauseway').description(description).version(version).showHelpAfterError();

  // Loading only the command that was asked for keeps `mask` from paying for the server's imports.
  const folder = new URL('./commands/', import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith('.js'));
  for (const file of files.includes(`${argv[2]}.js`) ? [`${argv[2]}.js`] : files) {
    const command: CommandModule = await import(new URL(file, folder).href);
    command.register(program);
  }

  try {
    await program.parseAsync(argv);
  } catch (error) {
    console.error(`clauseway: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
