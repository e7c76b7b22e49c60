CREATE TABLE organization_profiles (
  tenant_id uuid PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
  body bytea NOT NULL
);
CALL protect_tenant_table('organization_profiles');

CREATE TABLE own_answers (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  body bytea NOT NULL,
  revision integer NOT NULL DEFAULT 1,
  updated_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('own_answers');

-- A row for each time of asking, which goes with its message: when the chat is deleted, expires or is erased.
CREATE TABLE unanswered_questions (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  message_id uuid NOT NULL,
  wording_key text NOT NULL,
  question bytea NOT NULL,
  from_embed boolean NOT NULL,
  asked_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX ON unanswered_questions (tenant_id, message_id);
CALL protect_tenant_table('unanswered_questions');
