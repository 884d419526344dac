import type { ComponentChildren, VNode } from 'preact';
import type { Task } from './use-task';

interface Props {
  task: Task;
  job: Parameters<Task['run']>[0];
  disabled?: boolean;
  class?: string;
  'aria-label'?: string;
  children: ComponentChildren;
}

/** Starts a task, and rests while one runs. It keeps the keyboard's focus, which `disabled` would drop. */
export function TaskButton({ task, job, disabled, ...attributes }: Props): VNode {
  const resting = task.busy || disabled;
  return <button type="button" {...attributes} aria-disabled={resting} onClick={() => resting || task.run(job)} />;
}
