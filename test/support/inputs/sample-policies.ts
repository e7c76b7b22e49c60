export const PASSWORD_POLICY = `Password Policy

1. Choosing passwords

Passwords must be at least 14 characters long and must not be reused.
Passwords must not be shared, and are kept in the approved password manager.
Temporary passwords are changed at first login.

2. Signing in

Multi-factor authentication is required for all remote and administrator access.
An account is locked after five failed attempts.
`;

export const GERMAN_PASSWORD_POLICY = `Passwortrichtlinie

1. Wahl von Passwörtern

Passwörter müssen mindestens 14 Zeichen lang sein und dürfen nicht wiederverwendet werden.
Passwörter dürfen nicht weitergegeben werden und werden im freigegebenen Passwortmanager gespeichert.
Temporäre Passwörter werden bei der ersten Anmeldung geändert.

2. Anmeldung

Für jeden Fernzugriff und für Administratoren ist eine Mehrfaktor-Authentifizierung vorgeschrieben.
Nach fünf fehlgeschlagenen Versuchen wird das Konto gesperrt.
`;

export const WEAK_BACKUP_POLICY = `Backup Policy

All databases are backed up daily, and failures are reported to ops.lead@example.com.
We do not encrypt backups.
We plan to test restores from backup next year.
`;

export const STORY = `The ferry left at dawn, and the gulls followed it past the lighthouse. Nobody on deck spoke. The cook
brought up a pot of coffee and went below again. By noon the island was a grey line, and then it was gone.
`;
