import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { packagePath } from '../src/engine/package-path.js';

/** The texts that an expression can give, with `{{0}}` and so on for its values. */
function textsOf(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isArrowFunction(node)) return textsOf(node.body);
  if (ts.isConditionalExpression(node)) return [...textsOf(node.whenTrue), ...textsOf(node.whenFalse)];
  if (ts.isObjectLiteralExpression(node))
    return node.properties.flatMap((each) => (ts.isPropertyAssignment(each) ? textsOf(each.initializer) : []));
  return ts.isTemplateExpression(node)
    ? [node.head.text + node.templateSpans.map(({ literal }, at) => `{{${at}}}${literal.text}`).join('')]
    : [];
}

function messagesIn(node: ts.Node): string[] {
  if (ts.isNewExpression(node) && /^(Api|Import)Error$/.test(node.expression.getText())) {
    return textsOf(node.arguments?.[node.expression.getText() === 'ApiError' ? 1 : 0]);
  }
  if (ts.isCallExpression(node) && node.expression.getText() === 'notFound')
    return textsOf(node.arguments[0]).map((what) => `${what} not found.`);
  if (ts.isVariableDeclaration(node) && /_MESSAGES?$/.test(node.name.getText())) return textsOf(node.initializer);
  return node.getChildren().flatMap(messagesIn);
}

/** Every message that a client can be sent: those of `ApiError`, `ImportError`, `notFound` and `…_MESSAGES` constants. */
export function listServerErrors(): string[] {
  const messages = ['src/server', 'src/engine/knowledge/import', 'src/engine/models'].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.test)\.ts$/.test(file))
      .flatMap((file) =>
        messagesIn(
          ts.createSourceFile(
            file,
            readFileSync(packagePath(`${folder}/${file}`), 'utf8'),
            ts.ScriptTarget.Latest,
            true,
          ),
        ),
      ),
  );
  return [...new Set(messages)].filter((message) => /\p{L}{3}/u.test(message) && message !== '{{0}} not found.').sort();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const listed = Object.fromEntries(listServerErrors().map((message) => [message, message]));
  writeFileSync(packagePath('content/locales/en/server-errors.json'), `${JSON.stringify(listed, null, 2)}\n`);
}
