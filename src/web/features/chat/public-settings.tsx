import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PLANS } from '../../../contract/commerce/plans.js';
import { api, FailedCallError } from '../../lib/api.js';
import { chooseLanguage, useLanguage } from '../../lib/i18n.js';
import { AnswerSwitches } from '../../shared/chat/answer-switches.js';
import { SettingsPanel } from '../../shared/chat/settings-toggle.js';
import { track } from '../../shared/track.js';
import { useMe } from '../../shared/use-me.js';
import { useStatus } from '../../shared/use-status.js';
import type { VoiceControl } from '../../shared/voice/use-voice.js';
import { LanguageField, VoiceFields } from '../../shared/voice/voice-controls.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Field } from '../../ui/forms/field.js';
import { Switch } from '../../ui/forms/switch.js';
import { useUsage } from './public-chat-api.js';
import type { ChatSettings } from './use-chat-settings.js';

interface PublicSettingsProps {
  settings: ChatSettings;
  onChange(changes: Partial<ChatSettings>): void;
  voice: VoiceControl;
  showsReview: boolean;
  onToggleReview(): void;
}

function Automation({ settings, onChange, showsReview, onToggleReview }: PublicSettingsProps): ReactNode {
  const { t } = useTranslation('voice');
  const [open, setOpen] = useState(false);
  const paid = PLANS[useUsage().data?.plan ?? 'free'].paidFeatures;
  const isOperator = useMe().data?.abilities.includes('installation.manage');
  const mayReset = useStatus()?.demo || isOperator;

  const reset = async () => {
    try {
      await api.post('/api/user/reset-questions');
      alert(t('panel.resetDone'));
      location.reload();
    } catch (error) {
      alert(t(error instanceof FailedCallError && error.status > 0 ? 'panel.resetRefused' : 'panel.resetFailed'));
    }
  };
  return (
    <div className="space-y-3">
      <div className="flex items-center justify-between gap-3">
        <h2 className="font-medium">{t('panel.automation')}</h2>
        <Button variant="outline" size="xs" aria-expanded={open} onClick={() => setOpen(!open)}>
          {t(open ? 'panel.fewer' : 'panel.more')}
        </Button>
      </div>
      {open && (
        <>
          <AnswerSwitches options={settings.options} onChange={(options) => onChange({ options })} paid={paid} />
          <div className="flex flex-wrap gap-2">
            <Button variant="outline" size="sm" onClick={onToggleReview}>
              {t(showsReview ? 'panel.hideReview' : 'panel.showReview')}
            </Button>
            {mayReset && (
              <Button variant="outline" size="sm" onClick={reset}>
                {t('panel.reset')}
              </Button>
            )}
          </div>
        </>
      )}
    </div>
  );
}

export function PublicSettings(props: PublicSettingsProps): ReactNode {
  const { t } = useTranslation('voice');
  const { settings, onChange, voice } = props;
  const language = useLanguage();
  const setAdvanced = (advanced: boolean) => {
    track('advanced_mode_toggle');
    onChange({ advanced });
    // Its controls are about to be hidden, so nothing may keep speaking or listening.
    if (!advanced) voice.change({ input: false, output: false });
  };
  const advancedLabel = (
    <>
      {t('panel.advanced')}
      <Badge tone={settings.advanced ? 'accent' : 'neutral'}>{t(settings.advanced ? 'panel.on' : 'panel.off')}</Badge>
    </>
  );

  return (
    <SettingsPanel>
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <LanguageField label={t('panel.interfaceLanguage')} value={language} onChange={chooseLanguage} />
        <Button variant="outline" disabled={language === 'en'} onClick={() => chooseLanguage('en')}>
          {t('panel.toEnglish')}
        </Button>
      </div>
      <Field inline label={advancedLabel} className="content-end pb-2">
        <Switch checked={settings.advanced} onCheckedChange={setAdvanced} />
      </Field>
      {settings.advanced && (
        <>
          <p role="status" className="self-end pb-2">
            <Badge tone={voice.status === 'ready' ? 'success' : 'accent'}>{t(`statuses.${voice.status}`)}</Badge>
          </p>
          <div className="space-y-3">
            <Field inline label={t('panel.output')}>
              <Switch checked={voice.settings.output} onCheckedChange={(output) => voice.change({ output })} />
            </Field>
            <LanguageField
              label={t('panel.responseLanguage')}
              value={settings.responseLanguage}
              onChange={(responseLanguage) => onChange({ responseLanguage })}
            />
            <VoiceFields voice={voice} third="nonbinary" />
          </div>
          <div className="space-y-3">
            <Field inline label={t('panel.input')} hint={!voice.dictation.supported && t('unsupported')}>
              <Switch
                checked={voice.settings.input}
                disabled={!voice.dictation.supported}
                onCheckedChange={(input) => voice.change({ input })}
              />
            </Field>
            <LanguageField
              label={t('panel.inputLanguage')}
              value={settings.inputLanguage}
              onChange={(inputLanguage) => onChange({ inputLanguage })}
            />
          </div>
          <Automation {...props} />
        </>
      )}
    </SettingsPanel>
  );
}
