import type { Status } from '../../learner/status';

export const STATUS_LABELS: Record<Status, string> = {
  known: 'Known',
  learning: 'Learning',
  ignored: 'Ignored',
  name: 'Name',
};

export function statusLabel(status: Status | null): string {
  return status ? STATUS_LABELS[status] : 'Predicted';
}
