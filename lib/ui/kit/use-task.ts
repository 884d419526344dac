import { useState } from 'preact/hooks';
import { causeOf } from '../../platform/send';

interface TaskState {
  busy?: boolean;
  /** From 0 to 1, where the job reports it. */
  progress?: number;
  outcome?: string;
  error?: string;
}

export interface Task extends TaskState {
  /** The job resolves to what to tell the user. */
  run(job: (report: (progress: number) => void) => Promise<string | void>): Promise<void>;
}

/** Something that the user starts and waits for. */
export function useTask(): Task {
  const [state, setState] = useState<TaskState>({});
  return {
    ...state,
    async run(job) {
      setState({ busy: true });
      try {
        setState({ outcome: (await job((progress) => setState({ busy: true, progress }))) ?? undefined });
      } catch (error) {
        setState({ error: causeOf(error) });
      }
    },
  };
}
