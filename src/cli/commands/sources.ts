import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import type { OwnSource } from '../../contract/compliance/standards.js';
import { type TableLayout, tableChoiceSchema } from '../../contract/documents/tables.js';
import { ImportError } from '../../engine/knowledge/import/imported-source.js';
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
  sheet?: string;
  headerRow?: string;
  idColumn?: string;
  textColumn?: string;
  titleColumn?: string;
  groupColumn?: string;
}

function inOrganization(command: string, options: Options, input: object = {}): Promise<unknown> {
  if (!options.org) throw new Error('Name the organisation with --org ID.');
  return administer(options, command, { organizationId: options.org, ...input });
}

const describe = ({ id, name, clauseCount, status }: OwnSource): string =>
  `${id}  ${name} (${clauseCount} clauses${status === 'ready' ? '' : `, ${status}`})`;

function describeLayout({ sheets, columns, chosen }: TableLayout): string {
  const named = (isRead: boolean): string =>
    sheets
      .filter((sheet) => sheet.isRead === isRead)
      .map(({ name }) => JSON.stringify(name))
      .join(', ');
  const roles = Object.entries(chosen).map(
    ([role, letter]) =>
      `${role} from ${letter} ${JSON.stringify(columns.find((column) => column.letter === letter)?.name)}`,
  );
  return [
    named(true) && `Sheets read: ${named(true)}.`,
    named(false) && `Not read: ${named(false)}.`,
    `Columns: ${roles.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

async function add(file: string, options: Options): Promise<void> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Could not read ${file} (${error.code}).`);
  });
  const { name, sheet, headerRow, idColumn: id, textColumn: text, titleColumn: title, groupColumn: group } = options;
  const table = tableChoiceSchema.safeParse({ sheet, headerRow, id, text, title, group }).data;
  if (!table) throw new Error('--header-row takes a row number, and the other options a name or a letter.');
  const { source, layout } = await readSource({ bytes, fileName: basename(file), name, table }).catch(
    (error: unknown) => {
      throw error instanceof ImportError && error.layout
        ? new Error(`${error.message} See --help for --sheet and the column options.`)
        : error;
    },
  );
  if (layout) console.error(describeLayout(layout));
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
    .option('--sheet <name>', 'read this sheet of a workbook alone')
    .option('--header-row <number>', 'the row of column names, or 0 for none')
    .option('--id-column <column>', "a column's letter or name")
    .option('--text-column <column>', 'likewise, or - for none')
    .option('--title-column <column>', 'likewise')
    .option('--group-column <column>', 'likewise, for the chapter or theme')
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
