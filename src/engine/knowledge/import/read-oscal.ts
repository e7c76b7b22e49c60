import { z } from 'zod';
import { ImportError, type ImportedClause, tidy } from './imported-source.js';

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
type Parameters = Map<string, z.infer<typeof parameterSchema>>;

/** Where a control has several labels, the one without a class is how people write it. */
function labelOf({ props }: Pick<Node, 'props'>): string | undefined {
  const labels = props.filter(({ name }) => name === 'label');
  return (labels.find((label) => !label.class) ?? labels[0])?.value;
}

function fillParameters(prose: string, parameters: Parameters, depth = 0): string {
  return prose.replace(/\{\{\s*insert:\s*param,\s*(\S+)\s*\}\}/g, (_, id: string) => {
    const { label, select } = parameters.get(id) ?? {};
    const choices =
      depth < 3 ? select?.choice.map((choice) => fillParameters(choice, parameters, depth + 1)) : undefined;
    return `[${label ?? choices?.join(' / ') ?? 'to be defined'}]`;
  });
}

function proseOf(part: Part, parameters: Parameters): string {
  const own = fillParameters(part.prose ?? '', parameters).replace(/\[([^\]]*)\]\(#[^)]*\)/g, '$1');
  return tidy([labelOf(part) ?? '', own, ...(part.parts ?? []).map((inner) => proseOf(inner, parameters))].join(' '));
}

function* controlsOf(node: Node, parameters: Parameters, group?: string): Generator<ImportedClause> {
  for (const control of node.controls ?? []) {
    if (control.props.some(({ name, value }) => name === 'status' && /withdrawn/i.test(value))) continue;
    for (const parameter of control.params) parameters.set(parameter.id, parameter);
    const texts = control.parts.filter(({ name }) => name === 'statement').map((part) => proseOf(part, parameters));
    const id = tidy(labelOf(control) ?? '') || tidy(control.id ?? '').toUpperCase();
    yield { id, title: tidy(control.title ?? ''), group, paragraphs: texts.filter(Boolean).map((text) => ({ text })) };
    yield* controlsOf(control, parameters, group);
  }
  for (const inner of node.groups ?? []) yield* controlsOf(inner, parameters, group ?? inner.title);
}

export function readOscal(json: string): { name: string; clauses: ImportedClause[] } {
  let file: unknown;
  try {
    file = JSON.parse(json);
  } catch {
    throw new ImportError('The file is not valid JSON; it may be cut short. Download it again.');
  }
  const parsed = fileSchema.safeParse(file);
  if (!parsed.success) {
    throw new ImportError(
      typeof file === 'object' && file && 'profile' in file
        ? 'This is an OSCAL profile, which lists ids and holds no text. Import its resolved catalogue instead.'
        : 'This JSON is not an OSCAL catalogue.',
    );
  }
  const { catalog } = parsed.data;
  return {
    name: catalog.metadata.title,
    clauses: [...controlsOf(catalog, new Map(catalog.params.map((each) => [each.id, each])))],
  };
}
