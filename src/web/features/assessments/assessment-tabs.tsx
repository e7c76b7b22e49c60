import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { AssessedClause, Assessment } from '../../../contract/compliance/assessments.js';
import { useFormat } from '../../lib/use-format.js';
import { ThemeChart } from '../../shared/review/theme-chart.js';
import { Card } from '../../ui/card.js';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../ui/tabs.js';
import { type Filters, NO_FILTERS } from './matrix/filter-clauses.js';
import { Matrix } from './matrix/matrix.js';
import { AssessedDocuments } from './overview/assessed-documents.js';
import { ChangeList } from './overview/change-list.js';
import { RecordsTab } from './records/records-tab.js';
import { StatementTab } from './statement/statement-tab.js';
import { showsWorkings } from './withheld.js';

export const TABS = ['clauses', 'statement', 'records', 'themes', 'changes', 'documents'] as const;

export interface AssessmentView {
  tab: (typeof TABS)[number];
  filters: Filters;
  /** Chosen somewhere else on the page, so the focus has to follow. */
  isJump?: boolean;
}

interface AssessmentTabsProps {
  assessment: Assessment;
  shown: AssessedClause[];
  view: AssessmentView;
  onViewChange(view: AssessmentView): void;
}

export function AssessmentTabs({ assessment, shown, view, onViewChange }: AssessmentTabsProps): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const hidden = [!showsWorkings(assessment) && 'changes', assessment.readiness.unconfirmed && 'themes'];
  const tabs = TABS.filter((each) => !hidden.includes(each));
  const { filters } = view;
  const tab = tabs.includes(view.tab) ? view.tab : 'clauses';
  const activeTab = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (view.isJump) activeTab.current?.focus();
  }, [view]);

  const themes = assessment.themes.map((theme) => ({
    ...theme,
    note:
      theme.total > 0
        ? `${format.percent(theme.percent / 100)} ${t('readiness.denominator', { count: theme.total })}`
        : t('matrix.notCounted'),
  }));
  const showTheme = (theme: string) =>
    onViewChange({ tab: 'clauses', filters: { ...NO_FILTERS, theme }, isJump: true });
  return (
    <Tabs value={tab} onValueChange={(next) => onViewChange({ tab: next as AssessmentView['tab'], filters })}>
      <TabsList aria-label={t('tabs.label')}>
        {tabs.map((value) => (
          <TabsTrigger key={value} value={value} ref={value === tab ? activeTab : undefined}>
            {t(`tabs.${value}`)}
          </TabsTrigger>
        ))}
      </TabsList>
      {/* Stays mounted, so that the chosen gaps outlast a look at another tab. */}
      <TabsContent value="clauses" forceMount hidden={tab !== 'clauses'}>
        <Matrix
          assessment={assessment}
          shown={shown}
          filters={filters}
          onFiltersChange={(next) => onViewChange({ tab, filters: next })}
        />
      </TabsContent>
      <TabsContent value="statement">
        <StatementTab assessment={assessment} />
      </TabsContent>
      <TabsContent value="records">
        <RecordsTab assessment={assessment} />
      </TabsContent>
      <TabsContent value="themes">
        <Card className="py-3">
          <ThemeChart themes={themes} onChoose={showTheme} />
        </Card>
      </TabsContent>
      <TabsContent value="changes">
        <ChangeList assessment={assessment} />
      </TabsContent>
      <TabsContent value="documents">
        <AssessedDocuments assessment={assessment} />
      </TabsContent>
    </Tabs>
  );
}
