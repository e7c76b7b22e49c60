-- A file is this row, which holds its own key, and chunks encrypted with that key. Deleting the row destroys the file.
CREATE TABLE files (
  tenant_id uuid NOT NULL REFERENCES tenants ON DELETE CASCADE,
  id uuid NOT NULL,
  head bytea NOT NULL,
  secret bytea NOT NULL,
  chunks integer NOT NULL,
  PRIMARY KEY (tenant_id, id)
);
CREATE INDEX files_by_id ON files (id);
CALL protect_tenant_table('files');

-- With no key to a tenant or a file, so that no tenant's transaction has to write or delete a whole file's bytes.
CREATE TABLE file_chunks (
  file_id uuid NOT NULL,
  position integer NOT NULL,
  body bytea NOT NULL,
  written_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (file_id, position)
);
-- Ciphertext does not compress.
ALTER TABLE file_chunks ALTER body SET STORAGE EXTERNAL;
CREATE INDEX file_chunks_first ON file_chunks (written_at) WHERE position = 0;
CALL protect_shared_table('file_chunks', 'SELECT, INSERT, DELETE');

CREATE FUNCTION delete_owned_file() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM files WHERE tenant_id = OLD.tenant_id AND id = OLD.file_id;
  RETURN NULL;
END $$;

-- For a table with a tenant_id and a file_id: the file goes when its row does.
CREATE PROCEDURE declare_file_owner(target regclass) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format(
    'ALTER TABLE %s ADD UNIQUE (tenant_id, file_id), ADD FOREIGN KEY (tenant_id, file_id) REFERENCES files ON DELETE CASCADE',
    target);
  EXECUTE format(
    'CREATE TRIGGER delete_owned_file AFTER DELETE ON %s FOR EACH ROW EXECUTE FUNCTION delete_owned_file()', target);
END $$;

-- Moving the stored files takes their keys, so move-row-files.ts does it between this migration and the next.
ALTER TABLE library_versions ADD file_id uuid, ALTER file DROP NOT NULL;
ALTER TABLE operating_records ADD file_id uuid, ALTER file DROP NOT NULL;
