-- Roles belong to the cluster, so another database may have made them already, or be making them now.
DO $$
DECLARE
  role_name text;
BEGIN
  FOREACH role_name IN ARRAY ARRAY['clauseway_app', 'clauseway_system'] LOOP
    BEGIN
      IF to_regrole(role_name) IS NULL THEN
        EXECUTE format('CREATE ROLE %I NOLOGIN', role_name);
      END IF;
    EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
    END;
    BEGIN
      IF current_setting('is_superuser') = 'off' THEN
        EXECUTE format('GRANT %I TO CURRENT_USER', role_name);
      END IF;
    EXCEPTION WHEN insufficient_privilege OR unique_violation THEN
      IF NOT pg_has_role(role_name, 'USAGE') THEN RAISE; END IF;
    END;
  END LOOP;
END $$;

GRANT USAGE ON SCHEMA public TO clauseway_app, clauseway_system;

-- Once a transaction has set it, the setting reads as '' and not as NULL.
CREATE FUNCTION current_tenant() RETURNS uuid LANGUAGE sql STABLE
  AS $$ SELECT NULLIF(current_setting('clauseway.tenant', true), '')::uuid $$;

-- For a table that belongs to no tenant: only the named cross-tenant queries reach it.
CREATE PROCEDURE protect_shared_table(target regclass, privileges text DEFAULT 'SELECT, INSERT, UPDATE, DELETE')
LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', target);
  EXECUTE format('CREATE POLICY across_tenants ON %s TO clauseway_system USING (true)', target);
  EXECUTE format('GRANT %s ON %s TO clauseway_system', privileges, target);
END $$;

-- For a table with a tenant_id: a tenant's transaction sees and writes its own rows only.
CREATE PROCEDURE protect_tenant_table(target regclass, privileges text DEFAULT 'SELECT, INSERT, UPDATE, DELETE')
LANGUAGE plpgsql AS $$
BEGIN
  CALL protect_shared_table(target, privileges);
  EXECUTE format('CREATE POLICY own_tenant ON %s TO clauseway_app USING (tenant_id = current_tenant())', target);
  EXECUTE format('GRANT %s ON %s TO clauseway_app', privileges, target);
END $$;

CALL protect_shared_table('migrations', 'SELECT');

CREATE TABLE installation (
  id integer PRIMARY KEY CHECK (id = 1),
  root_key bytea NOT NULL
);
CALL protect_shared_table('installation', 'SELECT, INSERT, UPDATE');

CREATE TABLE tenants (
  id uuid PRIMARY KEY,
  kind text NOT NULL CHECK (kind IN ('visitor', 'personal', 'organization')),
  plan text CHECK (plan IN ('free', 'pro', 'enterprise')),
  retention_hours integer CHECK (retention_hours > 0),
  keys bytea NOT NULL,
  audit_sequence bigint NOT NULL DEFAULT 0,
  audit_hash text NOT NULL DEFAULT '',
  created_at timestamptz NOT NULL DEFAULT now(),
  active_at timestamptz NOT NULL DEFAULT now(),
  CHECK ((kind = 'visitor') = (plan IS NULL))
);
CALL protect_shared_table('tenants');
CREATE POLICY own_tenant ON tenants TO clauseway_app USING (id = current_tenant());
-- No DELETE: it would cascade to the audit log.
GRANT SELECT, INSERT, UPDATE ON tenants TO clauseway_app;

CREATE TABLE audit_entries (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  sequence bigint NOT NULL,
  at timestamptz NOT NULL,
  actor text NOT NULL,
  action text NOT NULL,
  subject text,
  details jsonb NOT NULL,
  previous_hash text NOT NULL,
  hash text NOT NULL,
  PRIMARY KEY (tenant_id, sequence)
);
CALL protect_tenant_table('audit_entries', 'SELECT, INSERT');

-- Unlogged: losing a minute's counts in a crash costs less than a disk flush on every request.
CREATE UNLOGGED TABLE rate_windows (
  key text PRIMARY KEY,
  attempts integer NOT NULL,
  ends_at timestamptz NOT NULL
);
CALL protect_shared_table('rate_windows');
