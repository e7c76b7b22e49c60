CREATE TABLE billing_customers (
  tenant_id uuid PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
  customer_id text NOT NULL,
  status text,
  period_ends_at timestamptz,
  cancelling boolean NOT NULL DEFAULT false,
  reads_started integer NOT NULL DEFAULT 0,
  read_applied integer NOT NULL DEFAULT 0
);
CREATE INDEX ON billing_customers (customer_id);
CALL protect_tenant_table('billing_customers');

CREATE TABLE add_on_purchases (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  session_id text NOT NULL,
  PRIMARY KEY (tenant_id, session_id)
);
CALL protect_tenant_table('add_on_purchases');

CREATE TABLE add_on_credits (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  kind text NOT NULL,
  remaining integer NOT NULL CHECK (remaining >= 0),
  PRIMARY KEY (tenant_id, kind)
);
CALL protect_tenant_table('add_on_credits');

CREATE TABLE embeds (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  wording bytea NOT NULL,
  origins text[] NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id)
);
CREATE INDEX ON embeds (id);
CALL protect_tenant_table('embeds');

CREATE TABLE demo_links (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  label bytea NOT NULL,
  expires_at timestamptz NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (tenant_id, id)
);
CREATE INDEX ON demo_links (id);
CALL protect_tenant_table('demo_links');

CREATE TABLE prospect_events (
  tenant_id uuid NOT NULL,
  link_id uuid NOT NULL,
  prospect text NOT NULL,
  type text NOT NULL,
  count integer NOT NULL,
  PRIMARY KEY (tenant_id, link_id, prospect, type),
  FOREIGN KEY (tenant_id, link_id) REFERENCES demo_links ON DELETE CASCADE
);
CALL protect_tenant_table('prospect_events');

CREATE TABLE analytics_counts (
  day text NOT NULL,
  name text NOT NULL,
  count integer NOT NULL,
  PRIMARY KEY (day, name)
);
CALL protect_shared_table('analytics_counts');
