import { AudioLines, Mic, MicOff, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SPEECH_SPEEDS, VOICES } from '../../../contract/chat/voice.js';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../contract/languages.js';
import { useFormat } from '../../lib/use-format.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';
import { IconButton } from '../../ui/icon-button.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import type { VoiceControl } from './use-voice.js';

const ROUTE_NOTES = {
  device: 'deviceNote',
  service: 'serviceNote',
  vendor: 'vendorNote',
  forbidden: 'forbiddenNote',
  unsupported: 'unsupported',
} as const;
const SPEED_NAMES = ['slow', 'normal', 'fast', 'veryFast'] as const;

export function LanguageField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Language;
  onChange(language: Language): void;
}): ReactNode {
  const options = LANGUAGES.map((language) => ({
    value: language,
    label: `${language.toUpperCase()} ${LANGUAGE_NAMES[language]}`,
  }));
  return (
    <Field label={label}>
      <Select value={value} onValueChange={onChange} options={options} />
    </Field>
  );
}

/** `third` is what this chat calls the voice that is neither female nor male. */
export function VoiceFields({
  voice: { settings, change },
  third,
}: {
  voice: VoiceControl;
  third: 'nonbinary' | 'neutral';
}): ReactNode {
  const { t } = useTranslation('voice');
  const format = useFormat();
  const speeds = SPEED_NAMES.map((name, at) => ({
    value: String(SPEECH_SPEEDS[at]),
    label: `${format.number(SPEECH_SPEEDS[at] ?? 1, { minimumFractionDigits: 1 })} ${t(`speeds.${name}`)}`,
  }));
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field label={t('voice')}>
        <Select
          value={settings.voice}
          onValueChange={(voice) => change({ voice })}
          options={VOICES.map((value) => ({ value, label: t(`voices.${value === 'nonbinary' ? third : value}`) }))}
        />
      </Field>
      <Field label={t('speed')}>
        <Select
          value={String(settings.speed)}
          onValueChange={(speed) => change({ speed: Number(speed) })}
          options={speeds}
        />
      </Field>
    </div>
  );
}

export function MicrophoneButton({
  voice: { settings, dictation },
  name,
}: {
  voice: VoiceControl;
  name: string;
}): ReactNode {
  const { t } = useTranslation('voice');
  if (!settings.input || !dictation.supported || dictation.route === 'forbidden') return null;
  return (
    <IconButton
      variant={dictation.listening ? 'soft' : 'ghost'}
      label={dictation.listening ? t('stopListening') : t('speakTo', { name })}
      onClick={dictation.toggle}
    >
      {dictation.listening ? <MicOff /> : <Mic />}
    </IconButton>
  );
}

export function OutputButton({ voice: { settings, change } }: { voice: VoiceControl }): ReactNode {
  const { t } = useTranslation('voice');
  return (
    <IconButton
      variant={settings.output ? 'soft' : 'ghost'}
      label={t(settings.output ? 'outputIsOn' : 'enableOutput')}
      onClick={() => change({ output: !settings.output })}
    >
      {settings.output ? <Volume2 /> : <VolumeX />}
    </IconButton>
  );
}

/** Stands above the text box: what the voice is doing, and what dictation means for privacy. */
export function VoiceNotice({
  voice: { status, stop, settings, dictation },
  name,
}: {
  voice: VoiceControl;
  name: string;
}): ReactNode {
  const { t } = useTranslation(['voice', 'common']);
  const stopButton = (
    <Button variant="outline" size="sm" onClick={stop}>
      <AudioLines />
      {t('stopSpeaking')}
    </Button>
  );
  return (
    <>
      {(status === 'preparing' || status === 'speaking') && (
        <Alert
          tone="accent"
          title={status === 'preparing' ? t('gettingReady', { name }) : t('badges.speaking')}
          action={stopButton}
        >
          {status === 'preparing' && t('preparing')}
        </Alert>
      )}
      {(dictation.phase === 'downloading' || dictation.phase === 'transcribing') && (
        <Alert
          tone="accent"
          title={t(dictation.phase)}
          action={
            <Button variant="outline" size="sm" onClick={dictation.toggle}>
              {t('common:cancel')}
            </Button>
          }
        />
      )}
      {settings.input && dictation.route && (
        <p className="text-center text-xs text-muted-foreground">{t(ROUTE_NOTES[dictation.route])}</p>
      )}
      <Dialog
        open={dictation.phase === 'asking'}
        onOpenChange={() => dictation.answer(false)}
        role="alertdialog"
        className="max-w-md"
        title={t('consentTitle')}
        description={t('consent')}
        footer={
          <>
            <Button variant="outline" onClick={() => dictation.answer(false)}>
              {t('common:cancel')}
            </Button>
            <Button onClick={() => dictation.answer(true)}>{t('agree')}</Button>
          </>
        }
      />
    </>
  );
}
