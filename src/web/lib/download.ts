import { request } from './api.js';

export function saveFile(content: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** With a body, it is posted. */
export type FileAddress = string | { path: string; body: object };

/** Saves a file under the name the server gives it. Unlike a plain link, a failure can be shown on the page. */
export async function download(from: FileAddress): Promise<void> {
  await saveReply(await (typeof from === 'string' ? request('GET', from) : request('POST', from.path, from.body)));
}

export async function saveReply(response: Response): Promise<void> {
  const disposition = response.headers.get('content-disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const plain = /filename="([^"]+)"/i.exec(disposition)?.[1];
  saveFile(await response.blob(), encoded ? decodeURIComponent(encoded) : (plain ?? ''));
}
