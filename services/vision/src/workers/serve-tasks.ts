// The side of `WorkerProcesses` that runs in a child process.
import { type Failure, ForageError } from '@forage/api';

/** What a worker does: functions of one input, by name. */
export type TaskSet<Tasks> = { [Name in keyof Tasks]: (input: never) => Promise<unknown> };

export interface Task {
  name: string;
  input: unknown;
}

/** A failure is meant for the caller; a fault is ours. */
export interface Reply {
  result?: unknown;
  failure?: Failure;
  fault?: string;
}

export function serveTasks<Tasks extends TaskSet<Tasks>>(tasks: Tasks): void {
  const perform = async ({ name, input }: Task): Promise<Reply> => {
    try {
      return { result: await tasks[name as keyof Tasks](input as never) };
    } catch (error) {
      return error instanceof ForageError ? { failure: error.toFailure() } : { fault: String(error) };
    }
  };
  // A signal to the whole process group is for the parent, which then ends its workers in good order.
  process.on('SIGINT', () => {}).on('SIGTERM', () => {});
  process.on('message', (task: Task) => void perform(task).then((reply) => process.send!(reply, () => {})));
}
