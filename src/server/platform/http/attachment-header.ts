/** A Content-Disposition value for any file name: plain ASCII for old clients, and the real name encoded. */
export function attachmentHeader(fileName: string): string {
  // The round trip through UTF-8 replaces half characters, which encodeURIComponent rejects.
  const name = Buffer.from(fileName)
    .toString()
    .replace(/[\p{Cc}\p{Bidi_Control}/\\]/gu, '_');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${name.replace(/[^\w .-]/g, '_')}"; filename*=UTF-8''${encoded}`;
}
