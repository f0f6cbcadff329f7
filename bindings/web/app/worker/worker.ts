// A worker. It does one job at a time, and reports on it as it goes.

import { init } from "libchess";

import { messageOf } from "../words";
import { importPgn } from "./import";
import { analyse, chooseMove, review } from "./search";

const JOBS = { analyse, chooseMove, importPgn, review };

export type Jobs = typeof JOBS;
export type Message<Report> = { report: Report } | { error: string | null };

type Job = (input: unknown, report: (report: unknown) => void) => unknown;

self.onmessage = async ({ data }: MessageEvent<{ job: keyof Jobs; input: unknown }>) => {
  const post = (message: Message<unknown>) => self.postMessage(message);
  try {
    await init();
    await (JOBS[data.job] as Job)(data.input, (report) => post({ report }));
    post({ error: null });
  } catch (error) {
    post({ error: messageOf(error) });
  }
};
