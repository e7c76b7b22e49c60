CREATE TABLE organization_rules (
  tenant_id uuid PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
  expert_access boolean NOT NULL,
  body bytea NOT NULL
);
CALL protect_tenant_table('organization_rules');

-- Once decided, a row is the decision record. It outlives its conversation, so it has no key to it.
CREATE TABLE held_answers (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  conversation_id uuid NOT NULL,
  message_id uuid NOT NULL,
  asker_id text NOT NULL,
  manager text,
  status text NOT NULL CHECK (status IN ('pending', 'approved', 'rejected')),
  tier text NOT NULL CHECK (tier IN ('enterprise', 'expert')),
  priority text NOT NULL CHECK (priority IN ('critical', 'high', 'medium', 'low')),
  risk_score double precision NOT NULL,
  reasons text[] NOT NULL,
  body bytea NOT NULL,
  created_at timestamptz NOT NULL,
  enterprise_deadline timestamptz NOT NULL,
  expert_deadline timestamptz,
  escalated_at timestamptz,
  escalation_cause text,
  alerted_at timestamptz,
  flagged_at timestamptz,
  claimed_by text,
  claimed_at timestamptz,
  expert_views jsonb NOT NULL DEFAULT '{}',
  decided_by text,
  decided_at timestamptz,
  quality_score integer CHECK (quality_score BETWEEN 1 AND 10),
  saved_key text,
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, saved_key),
  CHECK ((status = 'pending') = (decided_at IS NULL)),
  CHECK ((tier = 'expert') = (expert_deadline IS NOT NULL)),
  CHECK (saved_key IS NULL OR status = 'approved')
);
CREATE INDEX held_answers_pending ON held_answers (tenant_id, tier) WHERE status = 'pending';
CREATE INDEX held_answers_by_decision ON held_answers (tenant_id, decided_at, id);
CALL protect_tenant_table('held_answers');

-- Counted apart from the messages, which expire.
CREATE TABLE question_counts (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  day date NOT NULL,
  manager text NOT NULL,
  questions integer NOT NULL,
  last_at timestamptz NOT NULL,
  PRIMARY KEY (tenant_id, day, manager)
);
CALL protect_tenant_table('question_counts');

CREATE TABLE notifications (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  kind text NOT NULL,
  audience text[] NOT NULL,
  except_id text,
  request_id uuid,
  priority text,
  conversation_id uuid,
  note bytea,
  mailed_to text[] NOT NULL DEFAULT '{}',
  created_at timestamptz NOT NULL,
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, request_id) REFERENCES held_answers ON DELETE CASCADE
);
CREATE INDEX notifications_in_order ON notifications (tenant_id, created_at);
CREATE INDEX notifications_for_experts ON notifications (created_at) WHERE audience @> '{experts}';
CALL protect_tenant_table('notifications');

CREATE TABLE notification_reads (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  user_id text NOT NULL,
  read_until timestamptz NOT NULL,
  PRIMARY KEY (tenant_id, user_id)
);
CALL protect_tenant_table('notification_reads');
