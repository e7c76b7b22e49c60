import { ENCODER } from '../models/model-manifest.js';
import { similarities } from '../models/vector-matrix.js';

// A question is compared with thousands of rows, and JavaScript has no vector instructions. The one loop that needs
// them is assembled here, which is shorter than a tool chain to compile it would be.

declare const WebAssembly: {
  validate(bytes: Uint8Array): boolean;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

interface Kernel {
  memory: { buffer: ArrayBuffer };
  /** For each row between two addresses, writes four partial sums of its product with the vector at address 0. */
  run(row: number, end: number, sums: number): void;
}

const { width } = ENCODER;
const LANES = 4;
const SUM_BYTES = 16;
/** With the vector and the sums, they fit one page of 64 kB. */
const ROWS_AT_ONCE = 128;
const SUMS_AT = width * Float32Array.BYTES_PER_ELEMENT;
const ROWS_AT = SUMS_AT + ROWS_AT_ONCE * SUM_BYTES;

/** LEB128, in a form that reads the same signed or unsigned. */
const number = (value: number): number[] => (value < 64 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);
const sized = (bytes: number[]): number[] => [...number(bytes.length), ...bytes];
const simd = (code: number): number[] => [0xfd, ...number(code)];

const [ROW, END, SUMS] = [0, 1, 2];
const get = (local: number) => [0x20, local];
const constant = (value: number) => [0x41, ...number(value)];
const advance = (local: number, by: number) => [get(local), constant(by), [0x6a, 0x21, local]].flat();
const loadFloats = (offset: number) => [...simd(0x00), 0, ...number(offset)];
const loadFourBytes = (offset: number) => [...simd(0x5c), 0, ...number(offset)];
const STORE_FLOATS = [...simd(0x0b), 0, 0];
const BYTES_TO_FLOATS = [simd(0x87), simd(0xa7), simd(0xfa)].flat();
const [MULTIPLY, ADD] = [simd(0xe6), simd(0xe4)];
const [LOOP, REPEAT_IF_LESS, CLOSE] = [[0x03, 0x40], [0x49, 0x0d, 0], [0x0b]];

function assemble(): Uint8Array {
  const product = Array.from({ length: width / LANES }, (_, step) => [
    ...[get(ROW), loadFourBytes(step * LANES), BYTES_TO_FLOATS],
    ...[constant(0), loadFloats(step * SUM_BYTES), MULTIPLY],
    step > 0 ? ADD : [],
  ]).flat(2);
  const eachRow = [get(SUMS), product, STORE_FLOATS, advance(SUMS, SUM_BYTES), advance(ROW, width)].flat();
  const body = [LOOP, eachRow, get(ROW), get(END), REPEAT_IF_LESS, CLOSE, CLOSE].flat();
  const name = (text: string) => sized([...Buffer.from(text)]);
  return Uint8Array.from([
    ...[...Buffer.from('\0asm'), 1, 0, 0, 0],
    // The sections: one type, (i32, i32, i32); one function; one page of memory; two exports; the code, with no locals.
    ...[1, ...sized([1, 0x60, 3, 0x7f, 0x7f, 0x7f, 0])],
    ...[3, ...sized([1, 0])],
    ...[5, ...sized([1, 0, 1])],
    ...[7, ...sized([2, ...name('run'), 0, 0, ...name('memory'), 2, 0])],
    ...[10, ...sized([1, ...sized([0, ...body])])],
  ]);
}

function createScanner(): typeof similarities {
  const code = assemble();
  // An old processor lacks the instructions.
  if (!WebAssembly.validate(code)) return similarities;
  const { run, memory } = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
  const [bytes, floats] = [new Int8Array(memory.buffer), new Float32Array(memory.buffer)];
  const sums = new Float32Array(memory.buffer, SUMS_AT);
  const sumAt = (at: number) => sums[at] as number;
  return ({ rows, scales }, vector, start = 0, stop = scales.length) => {
    const cosines = new Float32Array(stop - start);
    floats.set(vector);
    for (let first = start; first < stop; first += ROWS_AT_ONCE) {
      const end = Math.min(first + ROWS_AT_ONCE, stop);
      bytes.set(rows.subarray(first * width, end * width), ROWS_AT);
      run(ROWS_AT, ROWS_AT + (end - first) * width, SUMS_AT);
      for (let row = first, at = 0; row < end; row++, at += LANES) {
        cosines[row - start] = (sumAt(at) + sumAt(at + 1) + sumAt(at + 2) + sumAt(at + 3)) * (scales[row] as number);
      }
    }
    return cosines;
  };
}

/** What `similarities` gives, to six decimals, several times as fast. */
export const scanRows: typeof similarities = createScanner();
