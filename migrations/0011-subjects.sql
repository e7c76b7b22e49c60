-- A foreign key names one table, and a subject can be in any. So a trigger does what ON DELETE CASCADE would, for
-- every table that has a subject_kind.
CREATE FUNCTION delete_what_is_about() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  dependent regclass;
BEGIN
  -- A task is both a subject and about one, so without this the trigger would call itself for ever.
  IF NOT EXISTS (SELECT FROM deleted) THEN RETURN NULL; END IF;
  FOR dependent IN
    SELECT c.oid FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid AND a.attname = 'subject_kind'
    WHERE c.relnamespace = 'public'::regnamespace AND c.relkind = 'r'
  LOOP
    EXECUTE format(
      'DELETE FROM %s t USING deleted d WHERE t.tenant_id = d.tenant_id AND t.subject_id = d.id AND t.subject_kind = %L',
      dependent, TG_ARGV[0]);
  END LOOP;
  RETURN NULL;
END $$;

-- For a table, with a tenant_id and an id, whose rows others can be about.
CREATE PROCEDURE declare_subject(target regclass, kind text) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format(
    'CREATE TRIGGER delete_what_is_about AFTER DELETE ON %s REFERENCING OLD TABLE AS deleted
     FOR EACH STATEMENT EXECUTE FUNCTION delete_what_is_about(%L)', target, kind);
END $$;

CALL declare_subject('assessments', 'assessment');
CALL declare_subject('held_answers', 'held_answer');
CALL declare_subject('tasks', 'task');

ALTER TABLE tasks RENAME assessment_id TO subject_id;
ALTER TABLE tasks
  DROP CONSTRAINT tasks_tenant_id_assessment_id_fkey,
  ADD FOREIGN KEY (tenant_id) REFERENCES tenants ON DELETE CASCADE,
  ALTER subject_id DROP NOT NULL,
  ADD subject_kind text DEFAULT 'assessment',
  ADD CHECK ((subject_kind IS NULL) = (subject_id IS NULL)),
  -- Counts its changes, so that a save from a form opened earlier can be told.
  ADD revision integer NOT NULL DEFAULT 1,
  ADD changed_by text;
ALTER TABLE tasks ALTER subject_kind DROP DEFAULT;
CREATE INDEX tasks_by_subject ON tasks (tenant_id, subject_id);

ALTER TABLE operating_records RENAME assessment_id TO subject_id;
ALTER TABLE operating_records
  DROP CONSTRAINT operating_records_tenant_id_assessment_id_fkey,
  ADD FOREIGN KEY (tenant_id) REFERENCES tenants ON DELETE CASCADE,
  ADD subject_kind text NOT NULL DEFAULT 'assessment';
ALTER TABLE operating_records ALTER subject_kind DROP DEFAULT;
CREATE INDEX operating_records_by_subject ON operating_records (tenant_id, subject_id);

ALTER TABLE notifications RENAME request_id TO subject_id;
ALTER TABLE notifications
  DROP CONSTRAINT notifications_tenant_id_request_id_fkey,
  ADD subject_kind text;
UPDATE notifications SET subject_kind = 'held_answer' WHERE subject_id IS NOT NULL;
ALTER TABLE notifications ADD CHECK ((subject_kind IS NULL) = (subject_id IS NULL));
CREATE INDEX notifications_by_subject ON notifications (tenant_id, subject_id);
