-- One person, with or without an account, who was asked to read one version of a document.
CREATE TABLE acknowledgements (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  version_id uuid NOT NULL,
  person bytea NOT NULL,
  language text NOT NULL,
  asked_by text NOT NULL,
  asked_at timestamptz NOT NULL DEFAULT now(),
  expires_at timestamptz NOT NULL,
  mail text NOT NULL,
  mailed_at timestamptz,
  link_shown boolean NOT NULL DEFAULT false,
  acknowledged_at timestamptz,
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, version_id) REFERENCES library_versions ON DELETE CASCADE
);
CREATE INDEX ON acknowledgements (tenant_id, version_id);
-- A personal link names only its row.
CREATE INDEX ON acknowledgements (id);
CALL protect_tenant_table('acknowledgements');

-- What an organisation last put in the blanks that templates share, so that its documents agree.
CREATE TABLE template_answers (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  body bytea NOT NULL,
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('template_answers');
