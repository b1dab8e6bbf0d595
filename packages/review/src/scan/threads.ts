import { once } from "node:events";
import type { MessagePort, Worker } from "node:worker_threads";
import { checkFile, type FileResult } from "./check-file.js";
import type { TreeFile } from "./tree.js";
import type { CheckOptions, ScanOptions } from "./types.js";

/** Every thread takes its next file from the same counter, so none waits on another. */
interface Queue {
  files: readonly TreeFile[];
  next: Int32Array;
}

/** A thread has to load and warm up, which a shorter scan would not repay. */
const ALONE_MILLISECONDS: number = 250;

function* take({ files, next }: Queue): Generator<[number, TreeFile]> {
  for (let index = Atomics.add(next, 0, 1); index < files.length; index = Atomics.add(next, 0, 1)) {
    yield [index, files[index] as TreeFile];
  }
}

/** The results, in the order of `files`. */
export async function checkAll(files: readonly TreeFile[], options: ScanOptions): Promise<FileResult[]> {
  const queue: Queue = { files, next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const results = new Map<number, FileResult>();
  const started = performance.now();
  let threads: Worker[] | undefined;
  let ended: Promise<unknown> | undefined;
  try {
    for (const [index, file] of take(queue)) {
      if (threads === undefined && index < files.length - 1 && performance.now() - started > ALONE_MILLISECONDS) {
        threads = options.startThreads?.() ?? [];
        ended = share(queue, threads, results);
      }
      results.set(index, await checkFile(file, options));
      options.onProgress?.({ done: index + 1, total: files.length });
    }
    if (results.size < files.length) await ended;
  } finally {
    await Promise.all((threads ?? []).map((thread) => thread.terminate()));
  }
  const ordered: FileResult[] = [];
  // A thread that failed leaves a file behind. Checking it here gives its result, or the error.
  for (const [index, file] of files.entries()) ordered.push(results.get(index) ?? (await checkFile(file, options)));
  return ordered;
}

/** Settles when every result is in, or every thread has ended. */
function share(queue: Queue, threads: readonly Worker[], results: Map<number, FileResult>): Promise<unknown> {
  return new Promise((resolve) => {
    for (const thread of threads) {
      thread.on("message", ([index, result]: [number, FileResult]) => {
        if (results.set(index, result).size === queue.files.length) resolve(undefined);
      });
      thread.postMessage(queue);
    }
    Promise.allSettled(threads.map((thread) => once(thread, "exit"))).then(resolve);
  });
}

/** What a thread from `startThreads` has to call, with its `parentPort` and the same options as the scan. */
export async function helpScan(port: MessagePort, options: CheckOptions): Promise<void> {
  const [queue] = (await once(port, "message")) as [Queue];
  try {
    for (const [index, file] of take(queue)) port.postMessage([index, await checkFile(file, options)]);
  } catch {
    // The scan checks that file again, and reports the failure once.
  }
}
