/** Reads the parts of an ONNX file that hold weights. The field numbers are those of onnx.proto. */
import { PbfReader } from 'pbf';

interface OnnxTensor {
  name: string;
  shape: number[];
  isFloat: boolean;
  bytes: Uint8Array;
}

interface OnnxNode {
  operator: string;
  inputs: string[];
  outputs: string[];
}

export interface OnnxGraph {
  nodes: OnnxNode[];
  tensors: OnnxTensor[];
}

const float32 = 1;

function readNode(field: number, node: OnnxNode, reader: PbfReader): void {
  if (field === 1) node.inputs.push(reader.readString());
  else if (field === 2) node.outputs.push(reader.readString());
  else if (field === 4) node.operator = reader.readString();
}

function readTensor(field: number, tensor: OnnxTensor, reader: PbfReader): void {
  if (field === 1) tensor.shape.push(reader.readVarint());
  else if (field === 2) tensor.isFloat = reader.readVarint() === float32;
  else if (field === 8) tensor.name = reader.readString();
  // Packed floats and raw data are the same bytes.
  else if (field === 4 || field === 9) tensor.bytes = reader.readBytes();
}

function readGraph(field: number, graph: OnnxGraph, reader: PbfReader): void {
  if (field === 1) {
    graph.nodes.push(reader.readMessage(readNode, { operator: '', inputs: [], outputs: [] }));
  } else if (field === 5) {
    const empty = { name: '', shape: [], isFloat: false, bytes: new Uint8Array() };
    graph.tensors.push(reader.readMessage<OnnxTensor>(readTensor, empty));
  }
}

export function readOnnx(bytes: Uint8Array): OnnxGraph {
  const graph: OnnxGraph = { nodes: [], tensors: [] };
  const reader = new PbfReader(bytes);
  for (let field = reader.nextField(); field; field = reader.nextField()) {
    if (field !== 7) continue;
    const whole = reader.readVarint();
    if (reader.pos + whole > bytes.length) throw new Error('the file is cut short');
    reader.readFields(readGraph, graph, reader.pos + whole);
  }
  return graph;
}
