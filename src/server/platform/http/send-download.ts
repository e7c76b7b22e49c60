import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { type OpenFile, streamFile } from '../files/read-file.js';
import type { Store } from '../store.js';
import { attachmentHeader } from './attachment-header.js';
import type { RawReply } from './define-route.js';

/** A user's file may be a page or a script, so it never goes out under a type that a browser would run. */
export const DOWNLOAD: RawReply = { contentType: 'application/octet-stream' };

export function sendDownload(reply: FastifyReply, fileName: string, bytes: Uint8Array): Buffer {
  reply.header('content-disposition', attachmentHeader(fileName));
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The length is declared, so that a download that breaks off cannot pass for whole. */
export function sendStoredFile(store: Store, reply: FastifyReply, file: OpenFile): Readable {
  reply.header('content-disposition', attachmentHeader(file.fileName)).header('content-length', file.bytes);
  return Readable.from(streamFile(store, file), { objectMode: false });
}
