/** A fault stops the server or one of its configured features; a warning is a risk, or a loss of quality. */
export type DoctorFinding =
  { status: 'ok'; message: string } | { status: 'warning' | 'fault'; message: string; remedy: string };

export const ok = (message: string): DoctorFinding => ({ status: 'ok', message });
export const warning = (message: string, remedy: string): DoctorFinding => ({ status: 'warning', message, remedy });
export const fault = (message: string, remedy: string): DoctorFinding => ({ status: 'fault', message, remedy });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Keeps the findings whose condition held. */
export const found = (...findings: (DoctorFinding | false | '' | 0 | null | undefined)[]): DoctorFinding[] =>
  findings.filter((finding) => typeof finding === 'object' && finding !== null);
