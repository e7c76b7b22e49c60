import { MonitorDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from '../../lib/toast.js';
import { Button } from '../../ui/button.js';

// The browser offers its prompt once, and often before this button exists.
let offer: (Event & { prompt(): Promise<unknown> }) | undefined;
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer = event as typeof offer;
});

export function InstallButton(): ReactNode {
  const { t } = useTranslation('landing');
  const [installed, setInstalled] = useState(() => matchMedia('(display-mode: standalone)').matches);
  useEffect(() => {
    const onInstalled = () => setInstalled(true);
    addEventListener('appinstalled', onInstalled);
    return () => removeEventListener('appinstalled', onInstalled);
  }, []);

  const install = () => {
    if (offer) void offer.prompt();
    else toast({ title: t('install.action'), description: t('install.byHand') });
    offer = undefined;
  };
  return installed ? null : (
    <Button variant="outline" onClick={install}>
      <MonitorDown />
      {t('install.action')}
    </Button>
  );
}
