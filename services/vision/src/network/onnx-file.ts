import onnxProto from 'onnx-proto';
import type { Weight } from './safetensors.ts';

const { AttributeProto, ModelProto, TensorProto } = onnxProto.onnx;
const { FLOAT: REAL, INT, INTS } = AttributeProto.AttributeType;
const { FLOAT, INT8, INT32, INT64, UINT8 } = TensorProto.DataType;

const IR_VERSION = 8;
const OPSETS = [{ version: 17 }, { domain: 'com.microsoft', version: 1 }];
const DATA_TYPES = {
  Float32Array: FLOAT,
  Int32Array: INT32,
  BigInt64Array: INT64,
  Int8Array: INT8,
  Uint8Array: UINT8,
};

export interface OnnxNode {
  /** One of ONNX Runtime's own operators is written with its domain, as `com.microsoft:Gelu`. */
  operator: string;
  inputs: string[];
  output: string;
  attributes: Record<string, number | number[]>;
}

export interface OnnxInput {
  name: string;
  /** A name stands for a size that is chosen at each run. */
  shape: (number | string)[];
  isInteger?: boolean;
}

export interface OnnxGraph {
  inputs: OnnxInput[];
  outputs: string[];
  nodes: OnnxNode[];
  weights: Map<string, Weight>;
}

export function encodeOnnx({ inputs, outputs, nodes, weights }: OnnxGraph): Uint8Array {
  const graph = {
    name: 'network',
    input: inputs.map(({ name, shape, isInteger }) => {
      const dim = shape.map((size) => (typeof size === 'number' ? { dimValue: size } : { dimParam: size }));
      return { name, type: { tensorType: { elemType: isInteger ? INT32 : FLOAT, shape: { dim } } } };
    }),
    output: outputs.map((name) => ({ name, type: { tensorType: { elemType: FLOAT } } })),
    node: nodes.map(({ operator, inputs: input, output, attributes }) => {
      const [opType, domain] = operator.split(':').toReversed();
      const attribute = Object.entries(attributes).map(([name, value]) => {
        if (typeof value !== 'number') return { name, type: INTS, ints: value };
        return Number.isInteger(value) ? { name, type: INT, i: value } : { name, type: REAL, f: value };
      });
      return { opType, domain, input, output: [output], attribute };
    }),
    initializer: [...weights].map(([name, { shape, values }]) => ({
      name,
      dataType: DATA_TYPES[values[Symbol.toStringTag]],
      dims: shape,
      rawData: new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
    })),
  };
  return ModelProto.encode({ irVersion: IR_VERSION, opsetImport: OPSETS, graph }).finish();
}
