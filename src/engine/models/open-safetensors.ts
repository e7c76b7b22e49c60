import { closeSync, openSync, readSync } from 'node:fs';

export interface Weights {
  shape(name: string): number[];
  /** A float32 tensor, or `count` of its values from `start`, so that a large one need not fit in memory twice. */
  read(name: string, start?: number, count?: number): Float32Array;
  close(): void;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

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
    if (found?.dtype !== 'F32') throw new Error(`${path} has no float32 tensor "${name}"`);
    return found;
  };
  return {
    shape: (name) => entry(name).shape,
    read(name, start = 0, count) {
      const [from, to] = entry(name).data_offsets;
      const length = count === undefined ? to - from : count * 4;
      return new Float32Array(bytesAt(8 + headerLength + from + start * 4, length).buffer);
    },
    close: () => closeSync(file),
  };
}
