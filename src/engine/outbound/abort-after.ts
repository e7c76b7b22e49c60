/**
 * Aborts with `signal`, or with a `TimeoutError` after the time. Node may collect an `AbortSignal.timeout` that only
 * `AbortSignal.any` refers to, and it then never fires; a timer holds this one.
 */
export function abortAfter(milliseconds: number, signal?: AbortSignal): AbortSignal {
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(new DOMException('The time is up.', 'TimeoutError')), milliseconds).unref();
  return signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal;
}
