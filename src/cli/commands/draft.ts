import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGES, type Language } from '../../contract/languages.js';
import { answerBlanks, fillTemplate } from '../../engine/templates/fill-template.js';
import { listTemplates, TemplateError } from '../../engine/templates/load-templates.js';

interface Options {
  list?: boolean;
  lang: Language;
  out?: string;
  json?: boolean;
  set?: Record<string, string>;
}

const endingOf = (path: string): string => extname(path).toLowerCase();

function parseOut(path: string): string {
  if (['.docx', '.md', '.markdown', '.txt'].includes(endingOf(path))) return path;
  throw new InvalidArgumentError('The name must end in .docx, or for Markdown in .md, .markdown or .txt.');
}

function parseValue(pair: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = pair.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as blank=value.');
  return { ...earlier, [pair.slice(0, at)]: pair.slice(at + 1) };
}

function printTemplates({ lang, json }: Options): void {
  const templates = listTemplates(lang).map(({ id, title }) => ({ id, title }));
  const width = Math.max(...templates.map(({ id }) => id.length));
  if (json) console.log(JSON.stringify({ templates }));
  else for (const { id, title } of templates) console.log(`${id.padEnd(width)}  ${title}`);
}

function printBlanks(id: string, { lang: language, json, set: values }: Options): void {
  const blanks = answerBlanks(id, { language, values });
  if (json) console.log(JSON.stringify({ blanks }));
  for (const { id: name, type, label, value = '', choices } of json ? [] : blanks) {
    console.log(`${name}=${value}\n    ${label} (${choices.map((choice) => choice.value).join(', ') || type})`);
  }
}

async function draft(id: string, { lang: language, out, json, set: values }: Options): Promise<void> {
  const text = fillTemplate(id, { language, values });
  if (out && endingOf(out) === '.docx') {
    const { writeMarkdownDocx } = await import('../../engine/templates/write-markdown-docx.js');
    await writeFile(out, await writeMarkdownDocx(text, language));
  } else if (out) await writeFile(out, text);

  if (json) console.log(JSON.stringify({ text }));
  else if (!out) process.stdout.write(text);
  if (out) console.error(`Wrote ${out}`);
  const open = answerBlanks(id, { language, values }).filter(({ value }) => value === undefined);
  if (open.length > 0 && !json)
    console.error(`Still to fill, with --set or by hand: ${open.map((it) => it.id).join(', ')}`);
}

export function register(program: Command): void {
  program
    .command('draft')
    .description('write a policy, notice or checklist from a model-written template')
    .argument('[id]', 'a template, such as access-control-policy')
    .option('--list', "list the templates or, with an id, that template's blanks")
    .addOption(new Option('--lang <code>', 'the language of the text').choices(LANGUAGES).default('en'))
    .option('--set <blank=value>', 'fill a blank, such as organisation="Example Ltd"; may be repeated', parseValue)
    .option('--out <file>', 'write the text to a .docx or .md file', parseOut)
    .option('--json', 'print one line of JSON')
    .action(async (id: string | undefined, options: Options) => {
      if (options.list && options.out) throw new Error('--out writes a document, and does not go with --list.');
      if (!id && !options.list) throw new Error('Name a template. `clauseway draft --list` shows them.');
      try {
        if (!id) printTemplates(options);
        else if (options.list) printBlanks(id, options);
        else await draft(id, options);
      } catch (error) {
        if (!(error instanceof TemplateError)) throw error;
        if (options.json) console.log(JSON.stringify({ error: { code: error.reason, message: error.message } }));
        const list = error.reason === 'unknown_template' ? '--list' : `${id} --list`;
        throw new Error(`${error.message} See \`clauseway draft ${list}\`.`);
      }
    });
}
