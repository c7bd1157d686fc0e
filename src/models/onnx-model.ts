import { once } from 'node:events';
import { createRequire } from 'node:module';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { InputError, messageOf, StitchguardError, UsageError } from '../core/errors.ts';

const timeoutMs = 60_000;

// It is text, so that it runs the same from the sources and from the bundle.
const workerScript = `
import('node:worker_threads').then(async ({ parentPort, workerData }) => {
  const { runtime, file, port, done } = workerData;
  const { createRequire } = await import('node:module');
  const { InferenceSession, Tensor } = createRequire(runtime)(runtime);
  const session = await InferenceSession.create(file, { intraOpNumThreads: 1 });
  port.on('message', async (ids) => {
    const row = (values) => new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
    try {
      const output = await session.run({
        input_ids: row(ids),
        attention_mask: row(ids.map(() => 1)),
        token_type_ids: row(ids.map(() => 0)),
      });
      port.postMessage(output.last_hidden_state.data);
    } catch (error) {
      port.postMessage(String(error));
    }
    Atomics.store(done, 0, 1);
    Atomics.notify(done, 0);
  });
  parentPort.postMessage('ready');
});`;

function findRuntime(): string {
  try {
    return createRequire(import.meta.url).resolve('onnxruntime-node');
  } catch (cause) {
    throw new UsageError(
      'MiniLM needs ONNX Runtime: npm install --ignore-scripts onnxruntime-node',
      { cause },
    );
  }
}

/**
 * Opens a BERT model, and returns a function from token ids to their states. The runtime is
 * asynchronous and the engine is not, so the model runs in a worker that each call waits for.
 */
export async function openOnnxModel(file: string): Promise<(ids: number[]) => Float32Array> {
  const { port1: own, port2: port } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const worker = new Worker(workerScript, {
    eval: true,
    execArgv: [],
    workerData: { runtime: findRuntime(), file, port, done },
    transferList: [port],
  });
  await once(worker, 'message').catch((cause: unknown) => {
    throw new InputError({ file, reason: `cannot load the model: ${messageOf(cause)}`, cause });
  });
  worker.unref();
  let stalled = false;
  return (ids) => {
    // After a timeout, a late answer would be taken for that of the next call.
    if (!stalled) {
      Atomics.store(done, 0, 0);
      own.postMessage(ids);
      stalled = Atomics.wait(done, 0, 0, timeoutMs) === 'timed-out';
    }
    const answer: unknown = stalled ? 'it did not answer' : receiveMessageOnPort(own)?.message;
    if (ArrayBuffer.isView(answer)) return answer as Float32Array;
    throw new StitchguardError(`the model ${file} failed: ${String(answer)}`);
  };
}
