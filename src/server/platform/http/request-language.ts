import type { FastifyRequest } from 'fastify';
import { type Language, parseLanguage } from '../../../contract/languages.js';

/** The first language of the Accept-Language header, which the page sets to its interface language. */
export function requestLanguage(request: FastifyRequest): Language {
  return parseLanguage(request.headers['accept-language']?.split(/[,;]/)[0]) ?? 'en';
}
