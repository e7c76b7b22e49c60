-- A source is stored as soon as it is read, and a job then encodes it. Those that exist are whole.
ALTER TABLE own_sources
  ADD COLUMN status text NOT NULL DEFAULT 'ready' CHECK (status IN ('importing', 'ready', 'failed')),
  ADD COLUMN progress real NOT NULL DEFAULT 1,
  ADD COLUMN encoded_batches integer NOT NULL DEFAULT 0,
  ADD COLUMN faults integer NOT NULL DEFAULT 0;
