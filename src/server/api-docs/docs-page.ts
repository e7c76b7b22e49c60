import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export const DOCS_PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Clauseway API</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/api/docs/viewer.css">
  </head>
  <body>
    <main id="viewer"></main>
    <script src="/api/docs/viewer.js"></script>
  </body>
</html>
`;

const START = `SwaggerUIBundle({ url: '/api/openapi.json', dom_id: '#viewer', deepLinking: true, validatorUrl: null });`;

// Only the plugin's copy of Swagger UI is used: its routes would bypass the access rules.
const readViewerFile = (name: string): Promise<string> =>
  readFile(createRequire(import.meta.url).resolve(`@fastify/swagger-ui/static/${name}`), 'utf8');

export const readViewerStyles = (): Promise<string> => readViewerFile('swagger-ui.css');

/** The call that starts it is part of the file, as the content security policy allows no inline script. */
export const readViewerScript = async (): Promise<string> =>
  `${await readViewerFile('swagger-ui-bundle.js')}\n;${START}\n`;
