import onnxProto from 'onnx-proto';
import type { Weight } from './safetensors.ts';

const { AttributeProto, ModelProto, TensorProto } = onnxProto.onnx;
const { INT, INTS } = AttributeProto.AttributeType;
const { FLOAT } = TensorProto.DataType;

const IR_VERSION = 8;
const OPSET_VERSION = 17;

export interface OnnxNode {
  operator: string;
  inputs: string[];
  output: string;
  attributes: Record<string, number | number[]>;
}

export interface OnnxGraph {
  input: { name: string; shape: number[] };
  outputs: string[];
  nodes: OnnxNode[];
  weights: Map<string, Weight>;
}

export function encodeOnnx({ input, outputs, nodes, weights }: OnnxGraph): Uint8Array {
  const shape = { dim: input.shape.map((dimValue) => ({ dimValue })) };
  const graph = {
    name: 'network',
    input: [{ name: input.name, type: { tensorType: { elemType: FLOAT, shape } } }],
    output: outputs.map((name) => ({ name, type: { tensorType: { elemType: FLOAT } } })),
    node: nodes.map(({ operator, inputs, output, attributes }) => ({
      opType: operator,
      input: inputs,
      output: [output],
      attribute: Object.entries(attributes).map(([name, value]) =>
        typeof value === 'number' ? { name, type: INT, i: value } : { name, type: INTS, ints: value },
      ),
    })),
    initializer: [...weights].map(([name, weight]) => ({
      name,
      dataType: FLOAT,
      dims: weight.shape,
      rawData: weight.bytes,
    })),
  };
  return ModelProto.encode({
    irVersion: IR_VERSION,
    opsetImport: [{ version: OPSET_VERSION }],
    graph,
  }).finish();
}
