import type { ReactNode } from 'react';
import { type Level, levelOf } from '../../../contract/registers/declaration.js';
import { useFormat } from '../../lib/use-format.js';
import { Badge } from '../../ui/badge.js';
import { TONES } from '../../ui/styles.js';
import { useTerms } from './use-terms.js';

export const LEVEL_STYLES: Record<Level, string> = {
  low: TONES.success,
  medium: TONES.warning,
  high: TONES.danger,
  critical: 'bg-danger-solid text-white',
};

export function ScoreBadge({ score }: { score: number }): ReactNode {
  const level = levelOf(score);
  return (
    <Badge className={LEVEL_STYLES[level]}>
      {useFormat().number(score)} {useTerms().term(`options.${level}`)}
    </Badge>
  );
}

export function FlagBadges({ flags }: { flags: string[] }): ReactNode {
  const { term } = useTerms();
  return flags.map((flag) => (
    <Badge key={flag} tone={flag === 'accepted' ? 'success' : flag === 'unchecked' ? 'neutral' : 'warning'}>
      {term(`flags.${flag}`)}
    </Badge>
  ));
}
