import type { FastifyReply } from 'fastify';
import { attachmentHeader } from './attachment-header.js';
import type { RawReply } from './define-route.js';

/** A user's file may be a page or a script, so it never goes out under a type that a browser would run. */
export const DOWNLOAD: RawReply = { contentType: 'application/octet-stream' };

export function sendDownload(reply: FastifyReply, fileName: string, bytes: Uint8Array): Buffer {
  reply.header('content-disposition', attachmentHeader(fileName));
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
