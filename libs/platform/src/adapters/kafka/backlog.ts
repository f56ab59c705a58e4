/** Work that has been fetched and not yet done: in order within a partition, with partitions taking turns. */
export class Backlog {
  /** The partition whose turn is next comes first. */
  readonly #waiting = new Map<number, (() => Promise<void>)[]>();
  readonly #running = new Map<number, Promise<void>>();

  constructor(private readonly concurrency: number) {}

  /** @param tasks Never reject. */
  add(partition: number, tasks: (() => Promise<void>)[]): void {
    if (tasks.length === 0) return;
    this.#waiting.set(partition, (this.#waiting.get(partition) ?? []).concat(tasks));
    this.#startTasks();
  }

  waitingCount(partition: number): number {
    return this.#waiting.get(partition)?.length ?? 0;
  }

  /** Forgets what has not started, in one partition or in all. What is running goes on, and still counts. */
  dropWaiting(partition?: number): void {
    if (partition === undefined) this.#waiting.clear();
    else this.#waiting.delete(partition);
  }

  async finishRunning(): Promise<void> {
    await Promise.all(this.#running.values());
  }

  #startTasks(): void {
    for (const [partition, tasks] of this.#waiting) {
      if (this.#running.size >= this.concurrency) return;
      if (this.#running.has(partition)) continue;
      const task = tasks.shift()!;
      this.#waiting.delete(partition);
      if (tasks.length > 0) this.#waiting.set(partition, tasks);
      const running = task().then(() => {
        this.#running.delete(partition);
        this.#startTasks();
      });
      this.#running.set(partition, running);
    }
  }
}
