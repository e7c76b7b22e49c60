import { useRouter } from '@tanstack/react-router';

/** Lets one feature link to another's page only when that page is part of the app. */
export function usePageExists(path: string): boolean {
  return path in useRouter().routesByPath;
}
