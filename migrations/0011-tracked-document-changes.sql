-- Counts changes of the owner and review date, so that a save from a form opened earlier can be told.
ALTER TABLE library_documents ADD revision integer NOT NULL DEFAULT 1, ADD changed_by text;
