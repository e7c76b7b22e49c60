/** One piece of personal data and the label that stands for it, such as `[PERSON_1]`. */
export interface Placeholder {
  label: string;
  type: string;
  value: string;
}
