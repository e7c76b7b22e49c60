import type { Catalogue, Clause } from '../knowledge/catalogue-schema.js';

type Placed = Pick<Clause, 'theme' | 'onlyIf'>;

export const isCompulsory = ({ compulsoryThemes }: Catalogue, { theme, onlyIf }: Placed): boolean =>
  !onlyIf && Boolean(compulsoryThemes?.includes(theme));

/** Whether a clause is one of an annex's controls, from which each organisation chooses. */
export const isControl = ({ compulsoryThemes }: Catalogue, { theme }: Pick<Clause, 'theme'>): boolean =>
  compulsoryThemes !== undefined && !compulsoryThemes.includes(theme);

/** Until the categories are chosen, all are in scope. */
export const isOutOfScope = (
  { optionalThemes }: Catalogue,
  chosen: readonly string[] | undefined,
  theme: string,
): boolean => chosen !== undefined && Boolean(optionalThemes?.includes(theme)) && !chosen.includes(theme);
