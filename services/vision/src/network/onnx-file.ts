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

/** A message's bytes in pieces, so that the weights are copied once and not at every level of nesting. */
type Pieces = Uint8Array[];
type Field = [number: number, value: number | string | Pieces];

function message(...fields: Field[]): Pieces {
  const writer = new BinaryWriter();
  return fields.flatMap(([number, value]) => {
    if (typeof value === 'number') return writer.tag(number, WireType.Varint).uint32(value).finish();
    writer.tag(number, WireType.LengthDelimited);
    if (typeof value === 'string') return writer.string(value).finish();
    return [writer.uint32(value.reduce((sum, { length }) => sum + length, 0)).finish(), ...value];
  });
}

const repeated = (number: number, values: Field[1][]): Field[] => values.map((value) => [number, value]);

function attribute([name, value]: [string, number | number[]]): Pieces {
  return typeof value === 'number'
    ? message([1, name], [3, value], [20, ATTRIBUTE_INT])
    : message([1, name], ...repeated(8, value), [20, ATTRIBUTE_INTS]);
}

function node({ operator, inputs, output, attributes }: OnnxNode): Pieces {
  const encodedAttributes = Object.entries(attributes).map(attribute);
  return message(...repeated(1, inputs), [2, output], [4, operator], ...repeated(5, encodedAttributes));
}

function tensor([name, { shape, bytes }]: [string, Weight]): Pieces {
  return message(...repeated(1, shape), [2, FLOAT], [8, name], [9, [bytes]]);
}

function valueInfo(name: string, shape?: number[]): Pieces {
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
  return Buffer.concat(message([1, IR_VERSION], [7, graph], [8, message([2, OPSET_VERSION])]));
}
