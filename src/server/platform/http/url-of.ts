/** "Every address" can be listened on, but not opened. */
const LOOPBACK_FOR: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** The address to open for a server that listens on this host. */
export function urlOf(listensOn: string, port: number): string {
  const host = LOOPBACK_FOR[listensOn] ?? listensOn;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
