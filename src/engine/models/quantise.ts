/** Writes `values` into `target` as whole numbers within ±limit, `stride` apart, and returns the scale that undoes it. */
export function quantise(values: Float32Array, limit: number, target: Int8Array, start = 0, stride = 1): number {
  let largest = 0;
  for (const value of values) largest = Math.max(largest, Math.abs(value));
  const scale = largest / limit || 1;
  for (let i = 0; i < values.length; i++) target[start + i * stride] = Math.round((values[i] ?? 0) / scale);
  return scale;
}
