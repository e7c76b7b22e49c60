import { ENCODER } from './model-manifest.js';
import { quantise } from './quantise.js';

const { width } = ENCODER;

/** Unit vectors as int8 rows: a quarter of the memory, and cosines good to three decimals. */
export interface VectorMatrix {
  rows: Int8Array;
  /** Per row, the factor that makes it unit length again. */
  scales: Float32Array;
}

export function packVector(vector: Float32Array): Int8Array {
  const row = new Int8Array(width);
  quantise(vector, 127, row);
  return row;
}

export function createMatrix(packed: readonly Int8Array[]): VectorMatrix {
  const rows = new Int8Array(packed.length * width);
  const scales = Float32Array.from(packed, (row, index) => {
    rows.set(row, index * width);
    let squares = 0;
    for (let i = 0; i < width; i++) squares += (row[i] as number) ** 2;
    return 1 / (Math.sqrt(squares) || 1);
  });
  return { rows, scales };
}

/** The cosine of a unit vector with every row, or with those from `start` up to `end`. */
export function similarities(
  { rows, scales }: VectorMatrix,
  vector: Float32Array,
  start = 0,
  end: number = scales.length,
): Float32Array {
  const cosines = new Float32Array(end - start);
  // Four rows at a time read the vector once, and let the processor overlap the additions.
  for (let row = start; row < end; row += 4) {
    const first = row * width;
    const second = Math.min(row + 1, end - 1) * width;
    const third = Math.min(row + 2, end - 1) * width;
    const fourth = Math.min(row + 3, end - 1) * width;
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let i = 0; i < width; i++) {
      const value = vector[i] as number;
      a += (rows[first + i] as number) * value;
      b += (rows[second + i] as number) * value;
      c += (rows[third + i] as number) * value;
      d += (rows[fourth + i] as number) * value;
    }
    const sums = [a, b, c, d];
    for (let at = row; at < Math.min(row + 4, end); at++) {
      cosines[at - start] = (sums[at - row] as number) * (scales[at] as number);
    }
  }
  return cosines;
}
