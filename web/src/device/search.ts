/** The application's side of the second worker, which starts with its first job. */

import type { Bytes, Download, FromSearch, ToSearch } from "./messages";

export class Search {
  #worker?: Worker;
  #jobs = new Map<number, { resolve(outcome: Bytes): void; reject(error: Error): void }>();
  #count = 0;

  constructor(private report: (download: Download | null) => void) {}

  ask = (job: Bytes): Promise<Bytes> =>
    new Promise((resolve, reject) => {
      const number = ++this.#count;
      this.#jobs.set(number, { resolve, reject });
      (this.#worker ??= this.#start()).postMessage({ type: "job", number, job } satisfies ToSearch);
    });

  retryDownload(): void {
    this.#worker?.postMessage({ type: "retry" } satisfies ToSearch);
  }

  #start(): Worker {
    const worker = new Worker(new URL("./search-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromSearch>) => {
      if (data.type === "download") return this.report(data.download);
      this.#jobs.get(data.number)?.resolve(data.outcome);
      this.#jobs.delete(data.number);
    };
    // The next job starts a new one.
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      this.#worker = undefined;
      this.report(null);
      for (const job of this.#jobs.values()) job.reject(new Error(event.message));
      this.#jobs.clear();
    };
    return worker;
  }
}
