import { FAILURE_EXIT_CODES } from "@salt/core";

/** A wrapper such as npx passes one Ctrl-C on, so that it arrives twice. */
const ECHO_MS = 500;

/** The first Ctrl-C or SIGTERM cancels the run. A later one leaves without waiting for the host. */
export function cancelOnInterrupt(notify: (notice: string) => void): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  const onSignal = (): void => {
    if (!controller.signal.aborted) {
      firstAt = Date.now();
      notify("Cancelling. Press Ctrl-C again to leave without waiting.");
      controller.abort();
    } else if (Date.now() - firstAt > ECHO_MS) {
      notify("Left before the host confirmed the cancel. Salt may still be running.");
      process.exit(FAILURE_EXIT_CODES.lost);
    }
  };
  process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  return controller.signal;
}
