-- Texts that an organisation imported. `head` lets a list be shown without opening the whole text.
CREATE TABLE own_sources (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  head bytea NOT NULL,
  body bytea NOT NULL,
  vectors bytea NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('own_sources');
