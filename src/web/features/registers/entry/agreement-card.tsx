import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EntryDetail } from '../../../../contract/registers/replies.js';
import { api } from '../../../lib/api.js';
import { describeError } from '../../../lib/describe-error.js';
import { useFormat } from '../../../lib/use-format.js';
import { FindingList } from '../../../shared/review/finding-list.js';
import { useDownload } from '../../../shared/use-download.js';
import { refresh } from '../../../shared/work/queries.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { Directed } from '../../../ui/directed.js';
import { Field } from '../../../ui/forms/field.js';
import { FileDrop } from '../../../ui/forms/file-drop.js';
import { LoadingState } from '../../../ui/states.js';

export function AgreementCard({ entry }: { entry: EntryDetail }): ReactNode {
  const { t } = useTranslation('registers');
  const format = useFormat();
  const [theme, setTheme] = useState<string>();
  const url = `/api/registers/suppliers/${entry.id}/agreement` as const;
  const download = useDownload(t('downloadFailed'));
  const review = useMutation({
    mutationFn(file: File) {
      const form = new FormData();
      form.set('file', file);
      return api.post(url, form).then(refresh);
    },
  });
  const { agreement } = entry;
  const save = agreement && (
    <Button variant="outline" size="sm" loading={download.isPending} onClick={() => download.mutate(url)}>
      <Download />
      {t('download')}
    </Button>
  );
  return (
    <Card className="space-y-4 max-sm:p-4">
      <CardHeader title={t('agreement.title')} description={t('agreement.hint')} actions={save} />
      {agreement && (
        <>
          <p className="font-medium wrap-anywhere">
            <Directed>{agreement.fileName}</Directed> · {format.date(agreement.at)}
          </p>
          <Directed as="p">{agreement.analysis.summary}</Directed>
          {agreement.analysis.notices.map(
            ({ code, text }) =>
              code !== 'checklist' && (
                <Alert key={text} tone="warning">
                  {text}
                </Alert>
              ),
          )}
          <FindingList reviewId={entry.id} {...agreement.analysis} theme={theme} onThemeChange={setTheme} />
          <p className="text-xs text-muted-foreground">{agreement.analysis.disclaimer}</p>
        </>
      )}
      {review.error && <Alert tone="danger">{describeError(review.error)}</Alert>}
      {review.isPending ? (
        <LoadingState label={t('agreement.reading')} />
      ) : (
        <Field label={t(agreement ? 'agreement.replace' : 'agreement.choose')}>
          <FileDrop
            title={t('import.choose')}
            hint="DOCX, PDF, TXT"
            onChoose={([file]) => file && review.mutate(file)}
          />
        </Field>
      )}
    </Card>
  );
}
