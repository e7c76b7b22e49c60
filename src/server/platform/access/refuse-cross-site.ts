import type { FastifyRequest } from 'fastify';
import { ApiError } from '../api-error.js';

function isCrossSite({ headers, host }: FastifyRequest): boolean {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  if (!headers.origin) return false;
  return !URL.canParse(headers.origin) || new URL(headers.origin).host !== host;
}

/** Browsers say where a request comes from. A plain client says nothing, and has no one else's cookies to abuse. */
export function refuseCrossSite(request: FastifyRequest): void {
  if (isCrossSite(request)) throw new ApiError('cross_site_request', 'crossSite');
}
