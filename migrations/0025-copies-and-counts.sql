-- What an approved copy's file was written from, so that it can be written again without an erased person.
ALTER TABLE operating_records ADD content bytea;

-- How many entries pass each filter, so that a first page needs no index in memory.
ALTER TABLE registers ADD counts bytea;
CREATE INDEX register_entries_by_number ON register_entries (register, tenant_id, number);

-- A legal duty with no period, such as "without undue delay", has no due time to be found by.
ALTER TABLE register_entries ADD has_open_duty boolean NOT NULL DEFAULT false;
CREATE INDEX register_entries_open_duties ON register_entries (created_at, tenant_id) WHERE has_open_duty;
