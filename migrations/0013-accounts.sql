-- Nobody proves an address at sign-up, so an account must not keep its address from an account in another tenant.
ALTER TABLE accounts DROP CONSTRAINT accounts_email_key, ADD UNIQUE (email, organization_id);
CREATE UNIQUE INDEX personal_accounts_by_email ON accounts (email) WHERE id = organization_id;

ALTER TABLE account_links ADD COLUMN handed_to uuid;
ALTER TABLE invitations ADD COLUMN handed_to uuid;
ALTER TABLE members ADD COLUMN link_held_by uuid, ADD COLUMN link_used_at timestamptz;

-- Whom the audit log means by an id that is no account's: a removed member's, or an invitation's.
CREATE TABLE remembered_people (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  member_id uuid,
  name text NOT NULL,
  email text NOT NULL,
  PRIMARY KEY (tenant_id, id)
);
CREATE INDEX remembered_people_by_id ON remembered_people (id);
CALL protect_tenant_table('remembered_people');

CREATE INDEX audit_entries_by_subject ON audit_entries (tenant_id, subject, sequence);
