import { z } from 'zod';
import { checkCharacters } from '../../documents/assemble-document.js';
import { checkJsonStructure } from '../../documents/structure-limits.js';
import { tidy } from '../../tables/sheet.js';
import { convertOscalXml } from './convert-oscal-xml.js';
import { ImportError, type ImportedClause, isWithdrawn } from './imported-source.js';

const propertiesSchema = z
  .array(z.object({ name: z.string(), value: z.string(), class: z.string().optional() }))
  .default([]);

const partSchema = z.object({
  name: z.string(),
  prose: z.string().optional(),
  props: propertiesSchema,
  get parts() {
    return z.array(partSchema).optional();
  },
});

const parameterSchema = z.object({
  id: z.string(),
  label: z.string().optional(),
  values: z.array(z.string()).default([]),
  constraints: z.array(z.object({ description: z.string().optional() })).default([]),
  select: z.object({ choice: z.array(z.string()).default([]) }).optional(),
});

/** A catalogue, a group and a control all have this shape. */
const nodeSchema = z.object({
  id: z.string().optional(),
  title: z.string().optional(),
  props: propertiesSchema,
  params: z.array(parameterSchema).default([]),
  parts: z.array(partSchema).default([]),
  get groups() {
    return z.array(nodeSchema).optional();
  },
  get controls() {
    return z.array(nodeSchema).optional();
  },
});

const fileSchema = z.object({ catalog: z.object({ metadata: z.object({ title: z.string() }) }).and(nodeSchema) });

type Node = z.infer<typeof nodeSchema>;
type Part = z.infer<typeof partSchema>;

interface Context {
  parameters: Map<string, z.infer<typeof parameterSchema>>;
  /** Parameters may name each other, so a small file can unfold into a great deal of text. */
  insertedCharacters: number;
}

/** Where a control has several labels, the one without a class is how people write it. */
function labelOf({ props }: Pick<Node, 'props'>): string | undefined {
  const labels = props.filter(({ name }) => name === 'label');
  return (labels.find((label) => !label.class) ?? labels[0])?.value;
}

/** CSF 2.0 and SP 800-171 label a control "Title (ID)". The brackets of "AC-2(1)" and "AC-2 (1)" are part of the id. */
function idOf(control: Node): string {
  const label = tidy(labelOf(control) ?? '');
  const [, before, bracketed] = /^(.*) \(([^()]+)\)$/.exec(label) ?? [];
  const isTitled = before !== undefined && (before === tidy(control.title ?? '') || !/\d/.test(before));
  return (isTitled ? bracketed : label) || tidy(control.id ?? '').toUpperCase();
}

function fillParameters(prose: string, context: Context, depth = 0): string {
  return prose.replace(/\{\{\s*insert:\s*param,\s*([^\s{}]+)\s*\}\}/g, (_, id: string) => {
    const { label, select, values = [], constraints = [] } = context.parameters.get(id) ?? {};
    const choices = depth < 3 ? select?.choice.map((choice) => fillParameters(choice, context, depth + 1)) : undefined;
    const set = values.length > 0 ? values : constraints.flatMap(({ description }) => description ?? []);
    const inserted = set.join(', ') || `[${label ?? choices?.join(' / ') ?? 'to be defined'}]`;
    context.insertedCharacters += inserted.length;
    checkCharacters(context.insertedCharacters);
    return inserted;
  });
}

/** `prefix` is the control's id where its items repeat it, as in "SR-03.01.01.a". */
function proseOf(part: Part, prefix: string, context: Context): string[] {
  const label = labelOf(part) ?? '';
  return [
    label.startsWith(prefix) ? `${label.slice(prefix.length)}.` : label,
    fillParameters(part.prose ?? '', context).replace(/\[([^[\]]*)\]\(#[^()]*\)/g, '$1'),
    ...(part.parts ?? []).flatMap((inner) => proseOf(inner, prefix, context)),
  ];
}

function statementsOf(control: Node, context: Context): string[] {
  for (const parameter of control.params) context.parameters.set(parameter.id, parameter);
  return control.parts
    .filter(({ name }) => name === 'statement')
    .map((part) => tidy(proseOf(part, `${idOf(control)}.`, context).join(' ')))
    .filter(Boolean);
}

function* controlsOf(node: Node, context: Context, group?: string): Generator<ImportedClause> {
  for (const parameter of node.params) context.parameters.set(parameter.id, parameter);
  for (const control of node.controls ?? []) {
    if (control.props.some(({ name, value }) => name === 'status' && /withdrawn/i.test(value))) continue;
    const [id, title, own] = [idOf(control), tidy(control.title ?? ''), statementsOf(control, context)];
    if (own.some(isWithdrawn)) continue;
    // SP 800-171 leaves 03.01.01 without a statement, and gives it to a control "SR-03.01.01" inside.
    const holder = own.length === 0 ? control.controls?.find((inner) => idOf(inner).endsWith(`-${id}`)) : undefined;
    const texts = holder ? statementsOf(holder, context) : own;
    yield { id, title: title === id ? '' : title, group, paragraphs: texts.map((text) => ({ text })) };
    const controls = control.controls?.flatMap((inner) => (inner === holder ? (inner.controls ?? []) : inner));
    yield* controlsOf({ ...control, controls }, context, group);
  }
  for (const inner of node.groups ?? []) yield* controlsOf(inner, context, group ?? inner.title);
}

interface OscalCatalogue {
  name: string;
  clauses: ImportedClause[];
}

function readCatalogue(file: unknown): OscalCatalogue {
  const parsed = fileSchema.safeParse(file);
  if (!parsed.success) {
    throw new ImportError(typeof file === 'object' && file && 'profile' in file ? 'oscalProfile' : 'notOscal');
  }
  const { catalog } = parsed.data;
  const context = { parameters: new Map(), insertedCharacters: 0 };
  return { name: catalog.metadata.title, clauses: [...controlsOf(catalog, context)] };
}

export function readOscalJson(json: string): OscalCatalogue {
  checkJsonStructure(json);
  let file: unknown;
  try {
    file = JSON.parse(json);
  } catch {
    throw new ImportError('invalidJson');
  }
  return readCatalogue(file);
}

export function readOscalXml(xml: string): OscalCatalogue {
  // The parser would close what is open, and the last controls would be missed without a word.
  if (!/<\/(catalog|profile)\s*>/.test(xml.trimEnd().slice(-2000))) throw new ImportError('fileCutShort');
  return readCatalogue(convertOscalXml(xml));
}
