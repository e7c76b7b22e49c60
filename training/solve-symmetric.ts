/** The lower half of a square matrix: row `n` has `n + 1` values. */
type Triangle = Float64Array[];

function dot(a: Float64Array, b: Float64Array, count: number): number {
  let sum = 0;
  for (let at = 0; at < count; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

/** Turns a positive definite matrix into its Cholesky factor, in place. */
export function factorise(matrix: Triangle): Triangle {
  matrix.forEach((row, index) => {
    for (let at = 0; at <= index; at++) {
      const above = matrix[at] as Float64Array;
      const rest = (row[at] as number) - dot(row, above, at);
      row[at] = at === index ? Math.sqrt(rest) : rest / (above[at] as number);
    }
    if (!row[index]) throw new Error('The matrix is not positive definite.');
  });
  return matrix;
}

/** The vector that the factorised matrix maps to `target`. */
export function solve(factor: Triangle, target: readonly number[]): Float64Array {
  const values = Float64Array.from(target);
  factor.forEach((row, at) => {
    values[at] = ((values[at] as number) - dot(row, values, at)) / (row[at] as number);
  });
  for (const row of factor.toReversed()) {
    const last = row.length - 1;
    const value = (values[last] as number) / (row[last] as number);
    values[last] = value;
    for (let at = 0; at < last; at++) values[at] = (values[at] as number) - value * (row[at] as number);
  }
  return values;
}
