import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseTheme, isDarkTheme, watchTheme } from '../lib/theme.js';
import { Button } from './button.js';

export function ThemeToggle(): ReactNode {
  const { t } = useTranslation();
  const dark = useSyncExternalStore(watchTheme, isDarkTheme);
  const next = dark ? 'light' : 'dark';
  return (
    <Button variant="ghost" size="icon" aria-label={t(`theme.${next}`)} onClick={() => chooseTheme(next)}>
      {dark ? <Sun /> : <Moon />}
    </Button>
  );
}
