/** An EventSource gives up for good on an error status, and tries again after a stream that simply ends. */
export const RETRY_STREAM = "retry: 1000\n\n";
export const STREAM_HEADERS = { "content-type": "text/event-stream" };

export function wantsStream(accept: string | undefined): boolean {
  return accept === STREAM_HEADERS["content-type"];
}
