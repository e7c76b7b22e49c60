import type { FastifyRequest } from 'fastify';

/** Uploads are kept in memory until their request is answered, also while they wait in a queue. */
const MAX_HELD_BYTES = 256 * 1024 * 1024;

const heldBy = new WeakMap<FastifyRequest, number>();
let held = 0;

export function hasRoomForUpload(bytes: number): boolean {
  return held + bytes <= MAX_HELD_BYTES;
}

/** Counts bytes as they arrive, not as they are announced, so that an idle connection takes nobody's room. */
export function holdUploadBytes(request: FastifyRequest, bytes: number): void {
  heldBy.set(request, (heldBy.get(request) ?? 0) + bytes);
  held += bytes;
}

export function releaseUploadBytes(request: FastifyRequest): void {
  held -= heldBy.get(request) ?? 0;
  heldBy.delete(request);
}
