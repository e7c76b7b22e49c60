import type { ReactNode } from 'react';
import type { SiteSection } from '../../../contract/commerce/site.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { Progress } from '../../ui/progress.js';

export function ContentSection({ title, text, items, children }: SiteSection & { children?: ReactNode }): ReactNode {
  return (
    <section className="space-y-5">
      <div className="space-y-1.5">
        <h2 className="text-xl font-semibold tracking-tight">{title}</h2>
        {text && <p className="max-w-2xl text-base text-muted-foreground">{text}</p>}
      </div>
      {items.length > 0 && (
        <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
          {items.map((item) => (
            <li key={item.title}>
              <Card className="h-full space-y-2">
                {item.tag && <Badge tone="accent">{item.tag}</Badge>}
                <h3 className="font-semibold">{item.title}</h3>
                {(item.value ?? item.share) !== undefined && (
                  <Directed className="block text-2xl font-semibold tracking-tight">
                    {item.value ?? `${item.share}%`}
                  </Directed>
                )}
                {item.share !== undefined && <Progress value={item.share} label={item.title} />}
                {item.text && <p className="leading-relaxed text-muted-foreground">{item.text}</p>}
              </Card>
            </li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}

/** Left out where the operator has given no contact address. */
export function ContactButton({ url, label }: { url: string | undefined; label: string }): ReactNode {
  return url ? (
    <Button asChild>
      <a href={url} target="_blank" rel="noreferrer">
        {label}
      </a>
    </Button>
  ) : null;
}
