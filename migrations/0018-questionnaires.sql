-- A customer's form, kept as it came so that the export can change only its answer cells.
CREATE TABLE questionnaires (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  file_id uuid NOT NULL,
  head bytea NOT NULL,
  status text NOT NULL,
  faults integer NOT NULL DEFAULT 0,
  created_by text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('questionnaires');
CALL declare_file_owner('questionnaires');
CALL declare_subject('questionnaires', 'questionnaire');

CREATE TABLE questionnaire_rows (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  questionnaire_id uuid NOT NULL,
  position integer NOT NULL,
  body bytea NOT NULL,
  state text NOT NULL,
  -- The documents that it quotes, so that deleting one need not open every row.
  document_ids text[] NOT NULL DEFAULT '{}',
  assignee_id text,
  approved_by text,
  approved_at timestamptz,
  revision integer NOT NULL DEFAULT 1,
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, questionnaire_id) REFERENCES questionnaires ON DELETE CASCADE
);
CREATE INDEX ON questionnaire_rows (tenant_id, questionnaire_id, position);
CALL protect_tenant_table('questionnaire_rows');

-- These outlive the form that they were approved in, so row_id refers to nothing.
CREATE TABLE approved_answers (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  row_id uuid NOT NULL,
  body bytea NOT NULL,
  vector bytea,
  document_ids text[] NOT NULL DEFAULT '{}',
  approved_by text NOT NULL,
  approved_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('approved_answers');
