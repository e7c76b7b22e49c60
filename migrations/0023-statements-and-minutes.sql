-- A record can outlast the assessment that it was attached to, and an approved copy of a register is about none.
ALTER TABLE operating_records
  ALTER subject_kind DROP NOT NULL,
  ALTER subject_id DROP NOT NULL,
  ADD CHECK ((subject_kind IS NULL) = (subject_id IS NULL));
CALL declare_subject('operating_records', 'record');

-- The categories in scope, and what goes into the pack.
ALTER TABLE assessments ADD choices bytea;

-- What people said of one control in the Statement of Applicability.
CREATE TABLE statement_rows (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  assessment_id uuid NOT NULL,
  body bytea NOT NULL,
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, assessment_id) REFERENCES assessments ON DELETE CASCADE
);
CREATE INDEX ON statement_rows (tenant_id, assessment_id);
CALL protect_tenant_table('statement_rows');

-- The whole Statement as it was signed. Who signed it is in approvals.
CREATE TABLE statement_versions (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  assessment_id uuid NOT NULL,
  number integer NOT NULL,
  body bytea NOT NULL,
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, assessment_id, number),
  FOREIGN KEY (tenant_id, assessment_id) REFERENCES assessments ON DELETE CASCADE
);
CALL protect_tenant_table('statement_versions');

CREATE TABLE management_reviews (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  held_on date NOT NULL,
  body bytea NOT NULL,
  revision integer NOT NULL DEFAULT 1,
  created_by text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  changed_by text,
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('management_reviews');
CALL declare_subject('management_reviews', 'management_review');
