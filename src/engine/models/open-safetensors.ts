import { closeSync, openSync, readSync } from 'node:fs';

export interface Weights {
  has(name: string): boolean;
  shape(name: string): number[];
  /** A tensor as float32, or `count` of its values from `start`, so that a large one need not fit in memory twice. */
  read(name: string, start?: number, count?: number): Float32Array;
  close(): void;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

let halves: Float32Array | undefined;

/** Node.js 20 has no Float16Array. */
function widen(bits: Uint16Array): Float32Array {
  halves ??= Float32Array.from({ length: 2 ** 16 }, (_, half) => {
    const [exponent, fraction] = [(half >> 10) & 31, (half & 1023) / 1024];
    return (half >> 15 ? -1 : 1) * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
  });
  const values = new Float32Array(bits.length);
  for (let at = 0; at < bits.length; at++) values[at] = halves[bits[at] as number] as number;
  return values;
}

export function openSafetensors(path: string): Weights {
  const file = openSync(path, 'r');
  const bytesAt = (position: number, length: number): Buffer => {
    const bytes = Buffer.from(new ArrayBuffer(length));
    readSync(file, bytes, 0, length, position);
    return bytes;
  };
  const headerLength = Number(bytesAt(0, 8).readBigUInt64LE());
  const header: Header = JSON.parse(bytesAt(8, headerLength).toString());
  const entry = (name: string): Header[string] => {
    const found = header[name];
    if (found?.dtype !== 'F32' && found?.dtype !== 'F16') throw new Error(`${path} has no float tensor "${name}"`);
    return found;
  };
  return {
    has: (name) => name in header,
    shape: (name) => entry(name).shape,
    read(name, start = 0, count) {
      const [from, to] = entry(name).data_offsets;
      const size = entry(name).dtype === 'F16' ? 2 : 4;
      const { buffer } = bytesAt(
        8 + headerLength + from + start * size,
        count === undefined ? to - from : count * size,
      );
      return size === 2 ? widen(new Uint16Array(buffer)) : new Float32Array(buffer);
    },
    close: () => closeSync(file),
  };
}
