import type { Jobs, Message } from "../worker/worker";

type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
type Report<Job extends keyof Jobs> = Parameters<Parameters<Jobs[Job]>[1]>[0];

/** A job that runs in a worker, so that the page stays responsive. */
export class Task<Job extends keyof Jobs> {
  readonly #job: Job;
  #worker: Worker | null = null;
  #isRunning = false;

  constructor(job: Job) {
    this.#job = job;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** Starts it anew. Nothing more is heard of a run that is cancelled. */
  run(
    input: Input<Job>,
    onReport: (report: Report<Job>) => void,
    onEnd: (error: string | null) => void,
  ): void {
    this.cancel();
    const worker = (this.#worker ??= new Worker(new URL("../worker/worker.ts", import.meta.url), {
      type: "module",
    }));
    const hear = (message: Message<Report<Job>>) => {
      if (worker !== this.#worker) return;
      if ("report" in message) return onReport(message.report);
      if (message.error !== null) this.close();
      this.#isRunning = false;
      onEnd(message.error);
    };
    worker.onmessage = ({ data }: MessageEvent<Message<Report<Job>>>) => hear(data);
    worker.onerror = ({ message }) => hear({ error: message || "Its worker did not start." });
    worker.postMessage({ job: this.#job, input });
    this.#isRunning = true;
  }

  /** A busy worker reads no messages, so it is ended. */
  cancel(): void {
    if (this.#isRunning) this.close();
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isRunning = false;
  }
}
