-- The audit log's filters, its list of actions, and the reviews of each day.
CREATE INDEX audit_entries_by_action ON audit_entries (tenant_id, action, sequence);
CREATE INDEX audit_entries_by_actor ON audit_entries (tenant_id, actor, sequence);
CREATE INDEX audit_entries_of_reviews ON audit_entries (tenant_id, at) WHERE action = 'review.completed';

CREATE INDEX held_answers_by_creation ON held_answers (tenant_id, created_at);
CREATE INDEX held_answers_saved ON held_answers (tenant_id, decided_at, id) WHERE saved_key IS NOT NULL;
