/** Work that runs outside a request, on any one server. It is retried when it throws, so make it safe to repeat. */
export interface Job<Context, Data extends object = object> {
  name: string;
  /** A cron expression, in UTC. Without one, the job runs when it is enqueued. */
  schedule?: string;
  /** For a job that does whatever is due when it starts: of those that give the same key, only one waits. */
  oneWaitingPer?(data: Data): string;
  /** `data` is stored unsealed: give it identifiers, never users' text. Long work should end when `stopping` says. */
  run(context: Context, data: Data, stopping: AbortSignal): Promise<void>;
}
