-- A review shares its id with the message that announces it, and goes when the conversation does.
CREATE TABLE reviews (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  body bytea NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, id) REFERENCES messages ON DELETE CASCADE
);
CALL protect_tenant_table('reviews');
