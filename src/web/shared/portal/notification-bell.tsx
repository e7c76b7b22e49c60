import { useMutation, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Bell } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Notification } from '../../../contract/work/notifications.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { useFormat } from '../../lib/use-format.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Directed } from '../../ui/directed.js';
import { IconButton } from '../../ui/icon-button.js';
import { Sheet } from '../../ui/overlays/sheet.js';
import { EmptyState, QueryState } from '../../ui/states.js';

function Row({ notification, onFollow }: { notification: Notification; onFollow(): void }): ReactNode {
  const { t } = useTranslation('notifications');
  const format = useFormat();
  const { kind, subject, organizationName, priority, note, path, createdAt, read } = notification;
  const { pathname, searchParams } = new URL(path, location.origin);
  return (
    <li className="space-y-1 py-3">
      <p className="flex items-start justify-between gap-2">
        <Link to={pathname} search={Object.fromEntries(searchParams)} onClick={onFollow} className="link font-medium">
          {t(`kinds.${kind}`)}
        </Link>
        {!read && <Badge tone="accent">{t('new')}</Badge>}
      </p>
      {subject && (
        <p className="line-clamp-2 wrap-anywhere">
          <Directed>{subject.name ?? t('request', { reference: subject.id.slice(0, 8) })}</Directed>
        </p>
      )}
      {note && (
        <Directed as="p" className="wrap-anywhere whitespace-pre-wrap">
          {note}
        </Directed>
      )}
      <p className="text-xs text-muted-foreground">
        <Directed>{organizationName}</Directed>
        {organizationName && ' · '}
        {priority && `${t(`priorities.${priority}`)} · `}
        {format.dateTime(createdAt)}
      </p>
    </li>
  );
}

export function NotificationBell(): ReactNode {
  const { t } = useTranslation('notifications');
  const format = useFormat();
  const [open, setOpen] = useState(false);
  const query = useQuery({
    queryKey: ['notifications'],
    queryFn: () => api.get('/api/notifications'),
    refetchInterval: 15_000,
  });
  // Up to the newest one shown, so that one which arrives meanwhile stays new.
  const markRead = useMutation({
    mutationFn: (until: string) => api.post('/api/notifications/read', { until }),
    onSuccess: () => query.refetch(),
    onError: (error) => toast({ title: describeError(error), tone: 'danger' }),
  });
  const unread = query.data?.unread ?? 0;
  const newest = query.data?.notifications[0];
  const footer = unread > 0 && newest && (
    <Button variant="outline" loading={markRead.isPending} onClick={() => markRead.mutate(newest.createdAt)}>
      {t('markRead')}
    </Button>
  );

  return (
    <>
      <IconButton
        label={unread > 0 ? t('unread', { count: unread }) : t('title')}
        className="relative"
        onClick={() => {
          setOpen(true);
          void query.refetch();
        }}
      >
        <Bell />
        {unread > 0 && (
          <span className="absolute end-0 top-0 min-w-4 rounded-full bg-primary px-1 text-[0.625rem] leading-4 text-white">
            {format.number(unread)}
          </span>
        )}
      </IconButton>
      <Sheet title={t('title')} open={open} onOpenChange={setOpen} footer={footer}>
        <QueryState query={query}>
          {({ notifications }) =>
            notifications.length === 0 ? (
              <EmptyState icon={Bell} title={t('empty')} />
            ) : (
              <ul className="divide-y">
                {notifications.map((notification) => (
                  <Row key={notification.id} notification={notification} onFollow={() => setOpen(false)} />
                ))}
              </ul>
            )
          }
        </QueryState>
      </Sheet>
    </>
  );
}
