ALTER TABLE library_versions DROP file, ALTER file_id SET NOT NULL;
CALL declare_file_owner('library_versions');

ALTER TABLE operating_records DROP file, ALTER file_id SET NOT NULL;
CALL declare_file_owner('operating_records');
