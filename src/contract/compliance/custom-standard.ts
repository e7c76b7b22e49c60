export const CUSTOM_STANDARD_FAULTS = {
  empty: 'Please enter a standard or regulation name.',
  too_short: 'Please enter a more specific standard or regulation name.',
  unrecognized:
    "Please enter a recognized standard, regulation, or compliance framework (e.g., ISO 14001, NIST Cybersecurity Framework, SOC 2, etc.). If you're unsure, please select from the predefined options.",
} as const;
export type CustomStandardFault = keyof typeof CUSTOM_STANDARD_FAULTS;

const RECOGNIZED = [/iso\s*\d|nist|gdpr|hipaa|sox|pci|regulation|standard|framework|compliance|\d\.\d/i, /[A-Z]{2}/];

/** The rule for a name that matches no catalogue. */
export function findCustomStandardFault(name: string): CustomStandardFault | undefined {
  const trimmed = name.trim();
  if (!trimmed) return 'empty';
  if (trimmed.length < 3) return 'too_short';
  return RECOGNIZED.some((pattern) => pattern.test(trimmed)) ? undefined : 'unrecognized';
}
