CREATE TABLE organizations (
  tenant_id uuid PRIMARY KEY REFERENCES tenants ON DELETE CASCADE,
  name text NOT NULL,
  domain text NOT NULL DEFAULT ''
);
CALL protect_tenant_table('organizations');

CREATE TABLE members (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  roles text[] NOT NULL,
  notifications jsonb NOT NULL DEFAULT '{}',
  expires_at timestamptz,
  PRIMARY KEY (tenant_id, id)
);
CALL protect_tenant_table('members');

-- Shared, because an address is looked up before its tenant is known. An account goes when its member does.
CREATE TABLE accounts (
  id uuid PRIMARY KEY,
  organization_id uuid NOT NULL,
  email text NOT NULL UNIQUE CHECK (email = lower(email)),
  name text NOT NULL,
  email_verified boolean NOT NULL DEFAULT false,
  image text,
  two_factor_enabled boolean NOT NULL DEFAULT false,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now(),
  FOREIGN KEY (organization_id, id) REFERENCES members ON DELETE CASCADE
);
CREATE INDEX accounts_by_organization ON accounts (organization_id);
CALL protect_shared_table('accounts');

-- A password's hash, or the subject that an identity provider knows the account by.
CREATE TABLE credentials (
  id uuid PRIMARY KEY,
  user_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
  provider_id text NOT NULL,
  account_id text NOT NULL,
  password text,
  access_token text CHECK (access_token IS NULL),
  refresh_token text CHECK (refresh_token IS NULL),
  id_token text CHECK (id_token IS NULL),
  access_token_expires_at timestamptz,
  refresh_token_expires_at timestamptz,
  scope text,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (provider_id, account_id)
);
CREATE INDEX credentials_by_user ON credentials (user_id);
CALL protect_shared_table('credentials');

CREATE TABLE sessions (
  id uuid PRIMARY KEY,
  user_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
  token text NOT NULL UNIQUE,
  awaits_code boolean NOT NULL DEFAULT false,
  ip_address text,
  user_agent text,
  expires_at timestamptz NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sessions_by_user ON sessions (user_id);
CALL protect_shared_table('sessions');

CREATE TABLE second_factors (
  id uuid PRIMARY KEY,
  user_id uuid NOT NULL UNIQUE REFERENCES accounts ON DELETE CASCADE,
  secret text NOT NULL,
  backup_codes text NOT NULL,
  verified boolean NOT NULL DEFAULT false,
  failed_verification_count integer NOT NULL DEFAULT 0,
  locked_until timestamptz
);
CALL protect_shared_table('second_factors');

-- Sign-ins that are half done.
CREATE TABLE verifications (
  id uuid PRIMARY KEY,
  identifier text NOT NULL,
  value text NOT NULL,
  expires_at timestamptz NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX verifications_by_identifier ON verifications (identifier);
CALL protect_shared_table('verifications');

-- A link that resets an account's password or, with no account, makes the first owner.
CREATE TABLE account_links (
  digest text PRIMARY KEY,
  account_id uuid REFERENCES accounts ON DELETE CASCADE,
  expires_at timestamptz NOT NULL
);
CALL protect_shared_table('account_links');

CREATE TABLE invitations (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  digest text NOT NULL,
  email text NOT NULL,
  roles text[] NOT NULL,
  access_days integer,
  expires_at timestamptz NOT NULL,
  PRIMARY KEY (tenant_id, id),
  UNIQUE (tenant_id, email)
);
CREATE INDEX invitations_by_digest ON invitations (digest);
CALL protect_tenant_table('invitations');

CREATE TABLE api_keys (
  tenant_id uuid NOT NULL,
  id uuid NOT NULL,
  member_id uuid NOT NULL,
  digest text NOT NULL,
  name bytea NOT NULL,
  ending text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  used_at timestamptz,
  PRIMARY KEY (tenant_id, id),
  FOREIGN KEY (tenant_id, member_id) REFERENCES members ON DELETE CASCADE
);
CREATE INDEX api_keys_by_digest ON api_keys (digest);
CALL protect_tenant_table('api_keys');
