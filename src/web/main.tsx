import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.js';
import { startI18n } from './lib/i18n.js';
import { keepUpdated } from './lib/keep-updated.js';
import { watchSession } from './lib/session.js';
import { applySavedTheme } from './lib/theme.js';

applySavedTheme();
void startI18n();
void keepUpdated();

const root = createRoot(document.getElementById('root') as HTMLElement);
void watchSession(() => root.unmount()).then(() =>
  root.render(
    <StrictMode>
      <Suspense>
        <App />
      </Suspense>
    </StrictMode>,
  ),
);
