import type { Locator, Page } from '@playwright/test';

export const BREACH_QUESTION = 'How long do we have to report a data breach under GDPR?';

export const lastAnswer = (page: Page): Locator => page.getByRole('article', { name: 'Clauseway' }).last();
