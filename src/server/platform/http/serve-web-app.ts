import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Knowledge } from '../../../engine/knowledge/knowledge.js';
import { packagePath } from '../../../engine/package-path.js';
import { notFound } from '../api-error.js';

/** The app's routes, which the build lists; `$name` stands for one part of a path. */
function isPage(root: string, path: string): boolean {
  const pages: string[] = JSON.parse(readFileSync(join(root, 'pages.json'), 'utf8'));
  return pages.some((page) => new RegExp(`^${page.replace(/\$\w+/g, '[^/]+')}/?$`).test(path));
}

/** An imported source's page has a UUID, and only its own organisation can be told whether it exists. */
function namesUnknownStandard(knowledge: Knowledge, path: string): boolean {
  const id = /^\/standards\/([^/]+)/.exec(path)?.[1];
  return id !== undefined && !knowledge.catalogue(id) && !z.uuid().safeParse(id).success;
}

/** Serves the built app: its files, its pages, and its own not-found page with the status 404. */
export async function serveWebApp(app: FastifyInstance, knowledge: Knowledge): Promise<void> {
  const root = packagePath('dist/web');
  await app.register(fastifyStatic, { root, serve: false, cacheControl: false, suppressWarning: true });

  app.setNotFoundHandler((request, reply) => {
    const path = request.url.split('?')[0] ?? '';
    if (!['GET', 'HEAD'].includes(request.method) || /^\/api(\/|$)/.test(path)) throw notFound('route');
    if (!existsSync(join(root, 'index.html'))) throw notFound('webApp');
    const exists = isPage(root, path) && !namesUnknownStandard(knowledge, path);
    const file = !path.startsWith('/assets/') && exists ? '/index.html' : path;
    if (path === '/valuation') reply.header('x-robots-tag', 'noindex');
    const isFile = /\.\w+$/.test(file);
    if (!isFile || !join(root, file).startsWith(root + sep) || !existsSync(join(root, file))) {
      if (isFile && !request.headers.accept?.includes('text/html')) throw notFound('file');
      return reply.code(404).header('cache-control', 'no-cache').sendFile('/index.html');
    }
    // Vite names what is in assets/ by its content.
    reply.header('cache-control', file.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
    return reply.sendFile(file);
  });
}
