import type { Command } from 'commander';
import type { ReadDocument } from '../../engine/documents/document.js';
import { readDocumentFile } from '../read-document-file.js';

interface Options {
  json?: boolean;
  blocks?: boolean;
}

function printForPeople(file: string, { text, blocks, ocrPages, unreadPages }: ReadDocument, options: Options): void {
  const listing = blocks.map(
    ({ page, kind, start, end }) =>
      `${page ? `p. ${page}` : ''}\t${kind}\t${text.slice(start, end).replace(/\s+/g, ' ')}`,
  );
  // Control characters in a file would be commands to the terminal.
  console.log((options.blocks ? listing.join('\n') : text.trimEnd()).replace(/[^\P{Cc}\t\n]/gu, ''));
  if (ocrPages.length > 0) console.error(`${file}: pages read by OCR: ${ocrPages.join(', ')}`);
  if (unreadPages.length > 0) console.error(`${file}: pages that could not be read: ${unreadPages.join(', ')}`);
}

export function register(program: Command): void {
  program
    .command('extract')
    .description('print the text that a review would read')
    .argument('<files...>', '.pdf, .docx, .txt, .md, .xlsx or .csv files')
    .option('--json', 'print one line of JSON for each file')
    .option('--blocks', 'show each heading, paragraph, list item and table row with its page')
    .action(async (files: string[], options: Options) => {
      for (const file of files) {
        const result = await readDocumentFile(file);
        if ('error' in result) {
          process.exitCode = 1;
          if (options.json) console.log(JSON.stringify({ file, error: result.error }));
          else console.error(`${file}: ${result.error.message}`);
        } else if (options.json) {
          const { blocks, ...document } = result.document;
          console.log(JSON.stringify({ file, ...document, ...(options.blocks && { blocks }) }));
        } else {
          if (files.length > 1) console.log(`==> ${file} <==`);
          printForPeople(file, result.document, options);
        }
      }
    });
}
