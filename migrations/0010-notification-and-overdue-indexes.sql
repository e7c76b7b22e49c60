CREATE INDEX notifications_by_first_audience ON notifications (tenant_id, (audience[1]), created_at);
CREATE INDEX notifications_by_second_audience ON notifications (tenant_id, (audience[2]), created_at);

-- The expression is DUE_AT in src/server/oversight/standing.ts.
CREATE INDEX held_answers_by_due_time ON held_answers
  ((CASE WHEN escalated_at < enterprise_deadline THEN expert_deadline ELSE enterprise_deadline END), id)
  WHERE status = 'pending';
