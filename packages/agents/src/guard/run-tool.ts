import type { Guard } from "./guard.js";

export interface ToolRun {
  name: string;
  input: unknown;
  execute(): unknown;
  /** For a framework whose results are more than data. */
  clean?(unsafe: unknown): Promise<unknown>;
}

/** Checks the call, runs it, and cleans what it returns, yields or throws. A stream stays a stream. */
export function runTool(guard: Guard, run: ToolRun): Promise<unknown> | AsyncGenerator<unknown, unknown> {
  const { name, input, execute, clean = (unsafe: unknown): Promise<unknown> => guard.result(name, unsafe) } = run;

  async function rethrow(unsafe: unknown): Promise<never> {
    throw await guard.error(name, unsafe);
  }

  async function* cleanStream(stream: AsyncIterable<unknown>): AsyncGenerator<unknown, unknown> {
    const iterator = stream[Symbol.asyncIterator]();
    try {
      // A for-await loop would lose the return value, which is the result in LangChain.
      for (;;) {
        const { done, value } = await iterator.next().catch(rethrow);
        if (done) return await clean(value);
        yield await clean(value);
      }
    } finally {
      await iterator.return?.().catch(rethrow);
    }
  }

  const refusal = guard.refusal(name, input);
  if (refusal) return Promise.reject(refusal);
  try {
    const output = execute();
    if (isStream(output)) return cleanStream(output);
    return Promise.resolve(output).then((value) => (isStream(value) ? cleanStream(value) : clean(value)), rethrow);
  } catch (error) {
    return rethrow(error);
  }
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}
