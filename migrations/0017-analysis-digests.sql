-- A digest of the code and models that read a version. Where it is not the running release's, the file is read again.
ALTER TABLE library_versions ADD COLUMN reader text;

-- What the judge said of each pair that it read, so that a new version of the document costs only what changed.
ALTER TABLE assessment_evidence ADD COLUMN outputs bytea;
