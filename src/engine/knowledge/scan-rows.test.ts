import { expect, test } from 'vitest';
import { ENCODER } from '../models/model-manifest.js';
import { createMatrix, packVector, similarities } from '../models/vector-matrix.js';
import { bestPositions } from './best-positions.js';
import { scanRows } from './scan-rows.js';

function unitVector(seed: number): Float32Array {
  const vector = Float32Array.from({ length: ENCODER.width }, (_, at) => Math.sin((seed + 1) * (at + 1) ** 2));
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

test.each([0, 1, 128, 300])('the vector instructions give the cosines of the plain loop for %i rows', (count) => {
  const matrix = createMatrix(Array.from({ length: count }, (_, row) => packVector(unitVector(row))));
  const plain = Array.from(similarities(matrix, unitVector(0)), (cosine) => expect.closeTo(cosine, 6));
  expect(scanRows).not.toBe(similarities);
  expect([...scanRows(matrix, unitVector(0))]).toEqual(plain);
  expect([...scanRows(matrix, unitVector(0), count >> 1, count)]).toEqual(plain.slice(count >> 1));
});

test.each([0, 1, 30, 500])('the best %i positions are those of a stable sort', (count) => {
  const scores = unitVector(1).map((value) => Math.round(value * 100));
  const sorted = [...scores.keys()].sort((a, b) => (scores[b] as number) - (scores[a] as number));
  expect(bestPositions(scores, count)).toEqual(sorted.slice(0, count));
});
