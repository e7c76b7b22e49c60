import type { Feature } from '../platform/feature.js';
import { defineRoute, type Route } from '../platform/http/define-route.js';
import { describeApi } from './describe-api.js';
import { DOCS_PAGE, readViewerScript, readViewerStyles } from './docs-page.js';

/** A text that is the same for everyone, made when it is first asked for. */
function fixedText(url: string, summary: string, type: string, make: () => string | Promise<string>): Route {
  let text: string | undefined;
  return defineRoute({
    method: 'GET',
    url,
    summary,
    access: 'open',
    reply: { contentType: `${type}; charset=utf-8` },
    async handle() {
      text ??= await make();
      return text;
    },
  });
}

/** `features` is a function because this feature is one of them. */
export function apiDocsFeature(features: () => readonly Feature[]): Feature {
  const describe = () => JSON.stringify(describeApi(features().flatMap(({ routes = [] }) => routes)));
  return {
    routes: [
      fixedText('/api/openapi.json', 'This description of the API', 'application/json', describe),
      fixedText('/api/docs', 'A page to browse and try the API', 'text/html', () => DOCS_PAGE),
      fixedText('/api/docs/viewer.js', "That page's script", 'text/javascript', readViewerScript),
      fixedText('/api/docs/viewer.css', "That page's styles", 'text/css', readViewerStyles),
    ],
  };
}
