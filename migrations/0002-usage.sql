-- No foreign key: a visitor's tenant is dropped a day after its last use, and its count lasts the month.
CREATE TABLE allowance_counts (
  holder text NOT NULL,
  month text NOT NULL,
  kind text NOT NULL,
  used integer NOT NULL CHECK (used >= 0),
  PRIMARY KEY (holder, month, kind)
);
CALL protect_shared_table('allowance_counts');
CREATE POLICY own_tenant ON allowance_counts TO clauseway_app
  USING (holder = current_tenant()::text OR holder LIKE 'address:%');
GRANT SELECT, INSERT, UPDATE ON allowance_counts TO clauseway_app;

CREATE TABLE allowance_reservations (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  kind text NOT NULL,
  month text NOT NULL,
  holders text[] NOT NULL,
  expires_at timestamptz NOT NULL,
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('allowance_reservations');
