import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import type { OwnSource } from '../../contract/standards.js';
import { encodeOwnCatalogue } from '../../engine/knowledge/import/own-catalogue.js';
import { readSource } from '../../engine/knowledge/import/read-source.js';
import { MODEL_NAMES } from '../../engine/models/model-manifest.js';
import { administer, withDataOption } from '../administer.js';
import { withModels } from '../with-models.js';

interface Options {
  org?: string;
  name?: string;
  data?: string;
  dryRun?: boolean;
}

function inOrganization(command: string, options: Options, input: object = {}): Promise<unknown> {
  if (!options.org) throw new Error('Name the organisation with --org ID.');
  return administer(options, command, { organizationId: options.org, ...input });
}

const describe = ({ id, name, clauseCount, status }: OwnSource): string =>
  `${id}  ${name} (${clauseCount} clauses${status === 'ready' ? '' : `, ${status}`})`;

async function add(file: string, options: Options): Promise<void> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Could not read ${file} (${error.code}).`);
  });
  const source = await readSource({ bytes, fileName: basename(file), name: options.name });
  if (options.dryRun) {
    for (const { id, title, paragraphs } of source.clauses)
      console.log([id, title, paragraphs.map(({ text }) => text).join(' ')].join('\t'));
    return;
  }
  // A wrong organisation should be refused before minutes of encoding.
  await inOrganization('list-sources', options);
  await withModels(MODEL_NAMES, async (models) => {
    console.error(`Encoding ${source.clauses.length} clauses…`);
    const onProgress = (done: number, total: number): void => {
      if (process.stderr.isTTY) process.stderr.write(`${Math.floor((100 * done) / total)}%\r`);
    };
    const vectors = Buffer.from(await encodeOwnCatalogue(models, source, { onProgress })).toString('base64');
    console.log(`Added ${describe((await inOrganization('add-source', options, { source, vectors })) as OwnSource)}`);
  });
}

export function register(program: Command): void {
  const sources = program.command('sources').description("manage an organisation's own texts");
  const subcommand = (name: string, description: string): Command =>
    withDataOption(sources.command(name)).description(description).option('--org <id>', 'the organisation');

  subcommand('add <file>', 'import EUR-Lex HTML, an OSCAL catalogue, or a CSV or XLSX of clauses')
    .option('--name <name>', 'what people will call it in their questions')
    .option('--dry-run', 'print the clauses that were read, and store nothing')
    .action(add);
  subcommand('list', 'list the imported texts').action(async (options: Options) => {
    for (const source of (await inOrganization('list-sources', options)) as OwnSource[]) console.log(describe(source));
  });
  subcommand('remove <id>', 'remove an imported text').action(async (id: string, options: Options) => {
    await inOrganization('remove-source', options, { id });
    console.log('Removed.');
  });
}
