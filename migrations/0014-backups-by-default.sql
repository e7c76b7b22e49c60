ALTER TABLE installation
  ALTER backup_schedule SET DEFAULT 'daily',
  -- Set once a backup has been read back.
  ADD backup_bytes bigint,
  -- Why the latest attempt failed; null once one succeeds.
  ADD backup_fault text;

-- "Off" was the default, so it is a choice only where someone has turned backups on before.
UPDATE installation SET backup_schedule = 'daily' WHERE backup_schedule = 'off' AND NOT EXISTS (
  SELECT FROM audit_entries WHERE action = 'system.configured' AND details ->> 'backupSchedule' <> 'off'
);
