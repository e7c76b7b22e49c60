import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.js';
import { startI18n } from './lib/i18n.js';
import { keepUpdated } from './lib/keep-updated.js';
import { applySavedTheme } from './lib/theme.js';

applySavedTheme();
void startI18n();
void keepUpdated();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Suspense>
      <App />
    </Suspense>
  </StrictMode>,
);
