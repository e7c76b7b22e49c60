-- The only role that can remove audit entries. Like the others, it belongs to the cluster and may exist already.
DO $$
BEGIN
  BEGIN
    IF to_regrole('clauseway_maintenance') IS NULL THEN CREATE ROLE clauseway_maintenance NOLOGIN; END IF;
  EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
  END;
  BEGIN
    IF current_setting('is_superuser') = 'off' THEN GRANT clauseway_maintenance TO CURRENT_USER; END IF;
  EXCEPTION WHEN insufficient_privilege OR unique_violation THEN
    IF NOT pg_has_role('clauseway_maintenance', 'USAGE') THEN RAISE; END IF;
  END;
END $$;
GRANT USAGE ON SCHEMA public TO clauseway_maintenance;

CREATE TABLE audit_checkpoints (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  sequence bigint NOT NULL,
  hash text NOT NULL,
  signed_at timestamptz NOT NULL,
  signature text NOT NULL,
  PRIMARY KEY (tenant_id, sequence)
);
CALL protect_tenant_table('audit_checkpoints', 'SELECT, INSERT');

GRANT SELECT ON audit_checkpoints TO clauseway_maintenance;
CREATE POLICY maintenance_reads ON audit_checkpoints FOR SELECT TO clauseway_maintenance USING (tenant_id = current_tenant());
GRANT SELECT, DELETE ON audit_entries TO clauseway_maintenance;
CREATE POLICY up_to_checkpoint ON audit_entries TO clauseway_maintenance USING (
  tenant_id = current_tenant()
  AND sequence <= (SELECT max(signed.sequence) FROM audit_checkpoints signed WHERE signed.tenant_id = current_tenant())
);

-- A rotation is under way while key_rotation_started_at is set; a tenant is done once key_rotated_at is later.
ALTER TABLE installation
  ADD COLUMN key_rotation_started_at timestamptz,
  ADD COLUMN backup_schedule text NOT NULL DEFAULT 'off' CHECK (backup_schedule IN ('off', 'daily', 'weekly')),
  ADD COLUMN backed_up_at timestamptz,
  ADD COLUMN audit_retention_days integer CHECK (audit_retention_days > 0);
ALTER TABLE tenants ADD COLUMN key_rotated_at timestamptz NOT NULL DEFAULT now();
