/** Where a clause opens in the library of standards. */
export function clausePath(framework: string, clause: string): string {
  return `/standards/${encodeURIComponent(framework)}/${encodeURIComponent(clause)}`;
}
