// Writes the few parts of onnx.proto that a convolutional network needs. Numbers are that file's field numbers.
import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import type { Weight } from './safetensors.ts';

const IR_VERSION = 8;
const OPSET_VERSION = 17;
const FLOAT = 1;
const ATTRIBUTE_INT = 2;
const ATTRIBUTE_INTS = 7;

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

type Field = [number: number, value: number | string | Uint8Array];

function message(...fields: Field[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.tag(number, WireType.Varint).uint32(value);
    else
      writer
        .tag(number, WireType.LengthDelimited)
        .bytes(typeof value === 'string' ? Buffer.from(value) : value);
  }
  return writer.finish();
}

const repeated = (number: number, values: Field[1][]): Field[] => values.map((value) => [number, value]);

function attribute([name, value]: [string, number | number[]]): Uint8Array {
  return typeof value === 'number'
    ? message([1, name], [3, value], [20, ATTRIBUTE_INT])
    : message([1, name], ...repeated(8, value), [20, ATTRIBUTE_INTS]);
}

function node({ operator, inputs, output, attributes }: OnnxNode): Uint8Array {
  const encodedAttributes = Object.entries(attributes).map(attribute);
  return message(...repeated(1, inputs), [2, output], [4, operator], ...repeated(5, encodedAttributes));
}

function tensor([name, { shape, values }]: [string, Weight]): Uint8Array {
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  return message(...repeated(1, shape), [2, FLOAT], [8, name], [9, bytes]);
}

function valueInfo(name: string, shape?: number[]): Uint8Array {
  const sizes = shape?.map((size) => message([1, size]));
  const shapeField = repeated(2, sizes ? [message(...repeated(1, sizes))] : []);
  return message([1, name], [2, message([1, message([1, FLOAT], ...shapeField)])]);
}

export function encodeOnnx({ input, outputs, nodes, weights }: OnnxGraph): Uint8Array {
  const outputInfos = outputs.map((name) => valueInfo(name));
  const graph = message(
    ...repeated(1, nodes.map(node)),
    [2, 'network'],
    ...repeated(5, [...weights].map(tensor)),
    [11, valueInfo(input.name, input.shape)],
    ...repeated(12, outputInfos),
  );
  return message([1, IR_VERSION], [7, graph], [8, message([2, OPSET_VERSION])]);
}
