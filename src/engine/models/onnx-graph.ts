import protobuf from 'protobufjs';

type TensorData = Float32Array | Int8Array | BigInt64Array;
/** Whole numbers are written as ONNX ints; wrap a float as `{ float }`. */
type Attribute = number | number[] | { float: number };
type Shape = (number | string)[];

export interface OnnxGraph {
  input(name: string, shape: Shape): string;
  constant(data: TensorData, shape: number[]): string;
  /** Adds an operator and returns its output. Prefix a contributed one with `com.microsoft.`. */
  node(operator: string, inputs: string[], attributes?: Record<string, Attribute>): string;
  output(name: string, value: string): void;
  serialise(): Uint8Array;
}

const FLOAT = 1;
const MICROSOFT = 'com.microsoft';

// The numbers below are field numbers of onnx.proto; these few are all that an inference graph needs.
type Field = [number: number, value: number | string | Uint8Array | { float: number }];

function message(...fields: Field[]): Uint8Array {
  const writer = protobuf.Writer.create();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.uint32(number << 3).int64(value);
    else if (typeof value === 'string') writer.uint32((number << 3) | 2).string(value);
    else if (value instanceof Uint8Array) writer.uint32((number << 3) | 2).bytes(value);
    else writer.uint32((number << 3) | 5).float(value.float);
  }
  return writer.finish();
}

const repeated = (number: number, values: Field[1][]): Field[] => values.map((value) => [number, value]);

function attribute(name: string, value: Attribute): Uint8Array {
  if (typeof value === 'number') return message([1, name], [3, value], [20, 2]);
  if (Array.isArray(value)) return message([1, name], ...repeated(8, value), [20, 7]);
  return message([1, name], [2, value], [20, 1]);
}

function floatValue(name: string, shape?: Shape): Uint8Array {
  const dimensions = shape?.map((size) => message([typeof size === 'number' ? 1 : 2, size]));
  const shapeField = dimensions ? repeated(2, [message(...repeated(1, dimensions))]) : [];
  return message([1, name], [2, message([1, message([1, FLOAT], ...shapeField)])]);
}

export function createOnnxGraph(): OnnxGraph {
  const fields: Field[] = [[2, 'graph']];
  const addNode = (operator: string, inputs: string[], output: string, attributes: Record<string, Attribute> = {}) => {
    const node = message(
      ...repeated(1, inputs),
      [2, output],
      [4, operator.replace(`${MICROSOFT}.`, '')],
      ...Object.entries(attributes).map(([name, value]): Field => [5, attribute(name, value)]),
      [7, operator.startsWith(MICROSOFT) ? MICROSOFT : ''],
    );
    fields.push([1, node]);
    return output;
  };
  return {
    input(name, shape) {
      fields.push([11, floatValue(name, shape)]);
      return name;
    },
    constant(data, shape) {
      const name = `constant${fields.length}`;
      const type = data instanceof Float32Array ? FLOAT : data instanceof Int8Array ? 3 : 7;
      const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
      fields.push([5, message(...repeated(1, shape), [2, type], [8, name], [9, bytes])]);
      return name;
    },
    node: (operator, inputs, attributes) => addNode(operator, inputs, `value${fields.length}`, attributes),
    output(name, value) {
      addNode('Identity', [value], name);
      fields.push([12, floatValue(name)]);
    },
    serialise: () =>
      message([1, 8], [7, message(...fields)], [8, message([1, ''], [2, 17])], [8, message([1, MICROSOFT], [2, 1])]),
  };
}
