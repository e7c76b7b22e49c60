-- A person's word that one version of something is in force.
CREATE TABLE approvals (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  subject_kind text NOT NULL,
  subject_id uuid NOT NULL,
  version integer NOT NULL,
  body bytea NOT NULL,
  approved_by text NOT NULL,
  approved_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, subject_id, subject_kind, version)
);
CALL protect_tenant_table('approvals');

CALL declare_subject('library_versions', 'document_version');
