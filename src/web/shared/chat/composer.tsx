import { ArrowUp, Square } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_QUESTION_CHARACTERS } from '../../../contract/limits.js';
import { textDirection } from '../../../contract/text-direction.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';

interface ComposerProps {
  value: string;
  onChange(value: string): void;
  /** Gets the trimmed text, after the box has been emptied. */
  onSend(text: string): void;
  busy: boolean;
  placeholder?: string;
  /** While this is given, Stop takes the place of Send. */
  onStop?(): void;
  /** Buttons before the text box, such as attach. */
  leading?: ReactNode;
  /** Buttons beside Send, such as the microphone. */
  trailing?: ReactNode;
}

/** Safari ends a composition before the key event, and marks that event only with this code. */
const COMPOSING_KEY_CODE = 229;

export function Composer({
  value,
  onChange,
  onSend,
  busy,
  placeholder,
  onStop,
  leading,
  trailing,
}: ComposerProps): ReactNode {
  const { t } = useTranslation('chat');
  const box = useRef<HTMLTextAreaElement>(null);
  const text = value.trim();
  const tooLong = text.length > MAX_QUESTION_CHARACTERS;
  const canSend = text !== '' && !tooLong && !busy;

  // On a touch screen, focus would cover the page with the keyboard.
  useEffect(() => {
    if (!matchMedia('(pointer: coarse)').matches) box.current?.focus();
  }, []);

  const send = () => {
    if (!canSend) return;
    onChange('');
    onSend(text);
    box.current?.focus();
  };
  const sendOnEnter = (event: KeyboardEvent) => {
    if (
      event.key !== 'Enter' ||
      event.shiftKey ||
      event.nativeEvent.isComposing ||
      event.keyCode === COMPOSING_KEY_CODE
    )
      return;
    event.preventDefault();
    send();
  };

  return (
    <div className="space-y-2">
      {tooLong && (
        <Alert tone="danger">{t('composer.tooLong', { length: text.length, limit: MAX_QUESTION_CHARACTERS })}</Alert>
      )}
      <div className="flex items-end gap-1 rounded-2xl border border-input bg-card p-2 shadow-card ring-accent-soft has-[textarea:focus]:border-accent has-[textarea:focus]:ring-3">
        {leading}
        <textarea
          ref={box}
          rows={1}
          dir={value ? textDirection(value) : undefined}
          aria-label={t('composer.label')}
          placeholder={placeholder ?? t('composer.placeholder')}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={sendOnEnter}
          className="field-sizing-content max-h-48 min-w-0 grow resize-none px-1 py-1.5 text-base/6 outline-hidden placeholder:truncate placeholder:text-muted-foreground sm:text-[0.9375rem]/6"
        />
        {trailing}
        {onStop ? (
          <Button size="icon" variant="outline" aria-label={t('composer.stop')} onClick={onStop}>
            <Square className="size-3 fill-current" />
          </Button>
        ) : (
          <Button size="icon" aria-label={t('composer.send')} disabled={!canSend} onClick={send}>
            <ArrowUp />
          </Button>
        )}
      </div>
    </div>
  );
}
