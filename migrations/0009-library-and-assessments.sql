CREATE TABLE library_documents (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  owner_id text NOT NULL,
  review_date date,
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('library_documents');

-- Only the current version of a document keeps its content and vectors.
CREATE TABLE library_versions (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  document_id uuid NOT NULL,
  number integer NOT NULL,
  status text NOT NULL,
  is_current boolean NOT NULL DEFAULT false,
  progress real NOT NULL DEFAULT 0,
  claimed_until timestamptz,
  faults integer NOT NULL DEFAULT 0,
  head bytea NOT NULL,
  file bytea NOT NULL,
  content bytea,
  vectors bytea,
  uploaded_by text NOT NULL,
  uploaded_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, document_id, number),
  FOREIGN KEY (tenant_id, document_id) REFERENCES library_documents ON DELETE CASCADE
);
CREATE UNIQUE INDEX library_versions_current ON library_versions (tenant_id, document_id) WHERE is_current;
CREATE INDEX library_versions_unfinished ON library_versions (tenant_id, uploaded_at)
  WHERE status NOT IN ('ready', 'failed');
CALL protect_tenant_table('library_versions');

-- Which chat answers quote which document, so that deleting it can take the quotes back.
CREATE TABLE library_quotations (
  tenant_id uuid NOT NULL,
  document_id uuid NOT NULL,
  message_id uuid NOT NULL,
  PRIMARY KEY (tenant_id, document_id, message_id),
  FOREIGN KEY (tenant_id, document_id) REFERENCES library_documents ON DELETE CASCADE,
  FOREIGN KEY (tenant_id, message_id) REFERENCES messages ON DELETE CASCADE
);
CREATE INDEX library_quotations_by_message ON library_quotations (tenant_id, message_id);
CALL protect_tenant_table('library_quotations');

CREATE TABLE assessments (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  framework text NOT NULL,
  -- Why it must run again; null when it is up to date.
  pending text,
  result bytea,
  standing bytea,
  assessed_at timestamptz,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, framework)
);
CREATE INDEX assessments_pending ON assessments (tenant_id) WHERE pending IS NOT NULL;
CALL protect_tenant_table('assessments');

-- What one version says about one framework, kept so that a run judges only what is new.
CREATE TABLE assessment_evidence (
  tenant_id uuid NOT NULL,
  assessment_id uuid NOT NULL,
  version_id uuid NOT NULL,
  method text NOT NULL,
  evidence bytea NOT NULL,
  PRIMARY KEY (tenant_id, assessment_id, version_id),
  FOREIGN KEY (tenant_id, assessment_id) REFERENCES assessments ON DELETE CASCADE,
  FOREIGN KEY (tenant_id, version_id) REFERENCES library_versions ON DELETE CASCADE
);
CREATE INDEX assessment_evidence_by_version ON assessment_evidence (tenant_id, version_id);
CALL protect_tenant_table('assessment_evidence');

CREATE TABLE assessment_runs (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  assessment_id uuid NOT NULL,
  cause text NOT NULL,
  percent integer NOT NULL,
  body bytea NOT NULL,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, assessment_id) REFERENCES assessments ON DELETE CASCADE
);
CREATE INDEX assessment_runs_in_order ON assessment_runs (tenant_id, assessment_id, at);
CALL protect_tenant_table('assessment_runs');

-- Below, a clause's id is inside the sealed value, because that of an imported catalogue is the organisation's text.
CREATE TABLE assessment_decisions (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  assessment_id uuid NOT NULL,
  body bytea NOT NULL,
  decided_by text NOT NULL,
  decided_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, assessment_id) REFERENCES assessments ON DELETE CASCADE
);
CALL protect_tenant_table('assessment_decisions');

CREATE TABLE operating_records (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  assessment_id uuid NOT NULL,
  head bytea NOT NULL,
  file bytea NOT NULL,
  attached_by text NOT NULL,
  attached_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, assessment_id) REFERENCES assessments ON DELETE CASCADE
);
CALL protect_tenant_table('operating_records');

CREATE TABLE tasks (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  assessment_id uuid NOT NULL,
  body bytea NOT NULL,
  owner_id text NOT NULL,
  status text NOT NULL,
  due_date date NOT NULL,
  remind_days_before integer,
  reminded boolean NOT NULL DEFAULT false,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, assessment_id) REFERENCES assessments ON DELETE CASCADE
);
CREATE INDEX tasks_to_remind ON tasks (due_date) WHERE NOT reminded AND status <> 'done';
CALL protect_tenant_table('tasks');
