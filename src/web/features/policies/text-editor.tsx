import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_EDITED_CHARACTERS } from '../../../contract/documents/templates.js';
import type { Language } from '../../../contract/languages.js';
import { request } from '../../lib/api.js';
import { saveFile } from '../../lib/download.js';
import { useAction } from '../../lib/use-action.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { Field } from '../../ui/forms/field.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../ui/tabs.js';
import { DocumentText } from './document-text.js';

interface TextEditorProps {
  text: string;
  language?: Language;
  opensOn: 'preview' | 'edit';
  onChange(text: string): void;
}

export const isSavable = (text: string): boolean => text.trim() !== '' && text.length <= MAX_EDITED_CHARACTERS;

export function TextEditor({ text, language, opensOn, onChange }: TextEditorProps): ReactNode {
  const { t } = useTranslation('policies');
  // Not `maxLength`, which would cut a pasted text short without a word.
  const error = text.length > MAX_EDITED_CHARACTERS && t('text.tooLong', { limit: MAX_EDITED_CHARACTERS });
  return (
    <Card className="min-w-0 pt-2 sm:px-7">
      <Tabs defaultValue={opensOn}>
        <TabsList>
          <TabsTrigger value="preview">{t('text.preview')}</TabsTrigger>
          <TabsTrigger value="edit">{t('text.edit')}</TabsTrigger>
        </TabsList>
        <TabsContent value="preview">
          <DocumentText text={text} lang={language} />
        </TabsContent>
        <TabsContent value="edit">
          <Field label={t('text.label')} hint={t('text.hint')} error={error}>
            <Textarea
              lang={language}
              className="h-[65dvh] leading-relaxed"
              value={text}
              onChange={({ target }) => onChange(target.value)}
            />
          </Field>
        </TabsContent>
      </Tabs>
    </Card>
  );
}

interface WordButtonProps {
  name: string;
  text: string;
  language?: Language;
  disabled: boolean;
  onSaved?(): unknown;
}

export function WordButton({ name, text, language, disabled, onSaved }: WordButtonProps): ReactNode {
  const { t } = useTranslation('policies');
  const download = useAction(async () => {
    const response = await request('POST', '/api/templates/docx', { text, language });
    saveFile(await response.blob(), `${name}.docx`);
    await onSaved?.();
  });
  return (
    <Button variant="outline" disabled={disabled} loading={download.isPending} onClick={() => download.mutate()}>
      <FileDown />
      {t('text.word')}
    </Button>
  );
}
