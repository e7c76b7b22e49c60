/** The listeners stay: npm and a terminal both pass Ctrl+C on, and the second must not cut the shutdown short. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}
