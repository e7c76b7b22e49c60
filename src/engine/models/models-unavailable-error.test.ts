import { expect, test } from 'vitest';
import { wordError } from '../text/error-text.js';
import { ModelsUnavailableError } from './models-unavailable-error.js';

test.each(['network', 'folder', 'allow', 'cache'] as const)(
  'the remedy "%s" is translated around its cause',
  (remedy) => {
    const cause = 'refused (403) $& {{key}}';
    const { text } = new ModelsUnavailableError(cause, remedy);
    const german = wordError(text, 'de');
    expect(german).toContain(cause);
    expect(german).toContain('Modelle');
  },
);
