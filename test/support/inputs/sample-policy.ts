export const SAMPLE_POLICY = `Backup Policy

1. Backups
Backups of all production databases, software and system configurations are taken every night and are encrypted.
Backup copies are stored at a remote site, apart from the main data centre, and are kept for ninety days.

2. Restore tests
The operations team tests the restoration of backups every quarter and records the results.
`;
