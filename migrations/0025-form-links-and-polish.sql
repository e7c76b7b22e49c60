-- So that a notification can open one row of a questionnaire.
ALTER TABLE notifications ADD COLUMN part_id uuid;

-- Without this, a chat model that hangs would hold up every row of a form for its whole timeout.
ALTER TABLE questionnaires ADD COLUMN provider_failed boolean NOT NULL DEFAULT false;
