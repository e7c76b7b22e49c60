import type { Command } from 'commander';
import { serveStdio } from '../mcp/serve-stdio.js';

export function register(program: Command): void {
  program
    .command('mcp')
    .description('serve questions, reviews, assessments and questionnaires to an MCP client over standard input')
    .option(
      '--root <folder>',
      'a folder whose files the tools may read; repeat it for several (default: the working folder)',
      (folder, earlier: string[] = []) => [...earlier, folder],
    )
    .option('--no-mask', 'leave personal data in what is quoted from files, for a client whose model is local')
    .action(serveStdio);
}
