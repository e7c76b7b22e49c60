-- One row for each register that an organisation has written to.
CREATE TABLE registers (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  name text NOT NULL,
  last_number integer NOT NULL,
  -- Counts the register's changes, so that a server can bring its index up to date with only the entries changed since.
  version integer NOT NULL,
  -- The version that last deleted an entry.
  pruned_version integer NOT NULL DEFAULT 0,
  PRIMARY KEY (tenant_id, name)
);
CALL protect_tenant_table('registers');

CREATE TABLE register_entries (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  register text NOT NULL,
  number integer NOT NULL,
  body bytea NOT NULL,
  state text NOT NULL,
  owner_id text NOT NULL,
  due_at timestamptz,
  remind_at timestamptz,
  version integer NOT NULL,
  revision integer NOT NULL DEFAULT 1,
  created_by text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  changed_by text,
  changed_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id)
);
-- These two leave the tenant for later: without statistics the planner would take them for a look-up by id as well.
CREATE INDEX register_entries_in_order ON register_entries (register, tenant_id, version, number);
CREATE INDEX register_entries_due ON register_entries (due_at, tenant_id) WHERE due_at IS NOT NULL;
CREATE INDEX register_entries_to_remind ON register_entries (remind_at) WHERE remind_at IS NOT NULL;
CALL protect_tenant_table('register_entries');
CALL declare_subject('register_entries', 'register_entry');

-- An entry's body lists what it links to; this finds the entries that link to it.
CREATE TABLE register_links (
  tenant_id uuid NOT NULL,
  entry_id uuid NOT NULL,
  target_id uuid NOT NULL,
  PRIMARY KEY (tenant_id, entry_id, target_id),
  FOREIGN KEY (tenant_id, entry_id) REFERENCES register_entries ON DELETE CASCADE,
  FOREIGN KEY (tenant_id, target_id) REFERENCES register_entries ON DELETE CASCADE
);
CREATE INDEX ON register_links (tenant_id, target_id);
CALL protect_tenant_table('register_links');

CREATE TABLE register_events (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  entry_id uuid NOT NULL,
  position integer NOT NULL,
  kind text NOT NULL,
  body bytea NOT NULL,
  actor_id text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, entry_id) REFERENCES register_entries ON DELETE CASCADE
);
CREATE INDEX ON register_events (tenant_id, entry_id, position);
CALL protect_tenant_table('register_events');

-- A supplier's text, kept apart from the library so that it never counts as the organisation's own.
CREATE TABLE supplier_agreements (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  file_id uuid NOT NULL,
  body bytea NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, id) REFERENCES register_entries ON DELETE CASCADE
);
CALL protect_tenant_table('supplier_agreements');
CALL declare_file_owner('supplier_agreements');

ALTER TABLE tasks
  ADD repeat text,
  -- The due date that the series is counted from, so that one short month does not move all later ones.
  ADD repeats_from date;
