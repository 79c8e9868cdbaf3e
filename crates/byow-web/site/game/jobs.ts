// Runs the game's deals and loads in a worker, so that the page never waits for one.

/** The arguments of the bindings' `runJob`. */
export interface Job {
  text: string;
  isSearch: boolean;
  parcel?: Uint8Array;
  keys: string;
}

/** The worker's news: progress, and at last a parcel or an error. */
export interface Report {
  progress?: string;
  parcel?: Uint8Array;
  error?: string;
}

/** How a job stands. The bindings read it. */
export interface Ticket extends Report {
  progress: string;
  cancel(): void;
}

/** Keeps a worker ready, with the page's own compiled module. `onDone` follows each job. */
export function jobRunner(module: WebAssembly.Module, onDone: () => void): (job: Job) => Ticket {
  let current: Ticket | undefined;
  let worker: Worker | undefined = hire();

  function hire(): Worker {
    const hired = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    hired.onmessage = ({ data }: MessageEvent<Report>) => hear(data);
    hired.onerror = () => hear({ error: "the worker failed; check the connection, and try again" });
    hired.postMessage(module);
    return hired;
  }

  function dismiss(): void {
    if (worker) worker.onmessage = null;
    worker?.terminate();
    worker = undefined;
  }

  function hear(report: Report): void {
    // It may have run out of memory, so the next job gets a new one.
    if (report.error !== undefined) dismiss();
    if (!current) return;
    Object.assign(current, report);
    if (report.progress !== undefined) return;
    current = undefined;
    onDone();
  }

  return (job) => {
    const ticket: Ticket = {
      progress: "",
      cancel() {
        if (current !== ticket) return;
        current = undefined;
        dismiss();
        worker = hire();
      },
    };
    current = ticket;
    worker ??= hire();
    worker.postMessage(job);
    return ticket;
  };
}
