import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Tally } from '../../../contract/documents/analysis.js';
import { Directed } from '../../ui/directed.js';
import { TallyBar, verdictsIn } from './tally-bar.js';

interface ThemeChartProps {
  /** `note` follows the title. */
  themes: (Tally & { id: string; title: string; outOfScope?: number; note?: string })[];
  onChoose(theme: string): void;
}

/** A bar per theme. Each bar is also put in words, so that it does not rest on colour. */
export function ThemeChart({ themes, onChoose }: ThemeChartProps): ReactNode {
  const { t } = useTranslation('review');
  return (
    <ul className="-mx-2 space-y-1">
      {themes.map((theme) => {
        const counts = [
          ...verdictsIn(theme).map((verdict) => ({ label: t(`verdicts.${verdict}`), total: theme[verdict] })),
          ...(theme.outOfScope ? [{ label: t('verdicts.out_of_scope'), total: theme.outOfScope }] : []),
        ];
        return (
          <li key={theme.id}>
            <button
              type="button"
              className="w-full space-y-1.5 rounded-lg px-2 py-2 text-start hover:bg-surface"
              onClick={() => onChoose(theme.id)}
            >
              <span className="flex flex-wrap items-baseline justify-between gap-x-4">
                <span className="flex flex-wrap gap-x-2">
                  <Directed className="font-medium">{theme.title}</Directed>
                  {theme.note && <span className="text-muted-foreground tabular-nums">{theme.note}</span>}
                </span>
                <span className="text-xs text-muted-foreground">
                  {counts.map((count) => t('findings.option', count)).join(' · ')}
                </span>
              </span>
              <TallyBar tally={theme} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
