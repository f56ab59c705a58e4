import type { InferenceSession, Tensor } from 'onnxruntime-node';

function loadRuntime(): Promise<typeof import('onnxruntime-node')> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  return import('onnxruntime-node');
}

/**
 * A graph in ONNX Runtime, on one thread. Running it blocks, and ending a thread inside a run aborts its process, so
 * it belongs in a worker process.
 * @param graph An ONNX file, or its path.
 */
export async function openSession(graph: Uint8Array | string, provider: string): Promise<InferenceSession> {
  const options = { executionProviders: [provider], intraOpNumThreads: 1, logSeverityLevel: 4 } as const;
  return (await loadRuntime()).InferenceSession.create(graph as Uint8Array, options);
}

export async function tensorOf(values: Float32Array | Int32Array, shape: number[]): Promise<Tensor> {
  return new (await loadRuntime()).Tensor(values, shape);
}
