import { expect, test } from 'vitest';
import { ModelsUnavailableError } from '../../engine/models/models-unavailable-error.js';
import { wordError } from '../../engine/text/error-text.js';
import { modelProblemText } from './model-problem-text.js';

test.each(['network', 'folder', 'allow', 'cache'] as const)(
  'the remedy "%s" is translated around its cause',
  (remedy) => {
    const cause = 'refused (403) $& {{key}}';
    const { message } = new ModelsUnavailableError(cause, remedy);
    const german = wordError(modelProblemText(message), 'de');
    expect(german).toContain(cause);
    expect(german).toContain('Modelle');
  },
);
