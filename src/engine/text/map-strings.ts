/** A copy of plain data, with every string in it changed. */
export function mapStrings<Data extends object>(data: Data, change: (text: string) => string): Data {
  return JSON.parse(JSON.stringify(data), (_, value: unknown) => (typeof value === 'string' ? change(value) : value));
}
