/** The bookmarks that the user has asked to have fetched, kept so that a stopped worker can carry on. */
import { database } from './database';

export interface FetchJob {
  url: string;
  /** How often it has been begun. */
  attempts: number;
  done: boolean;
}

export const fetchJobs = database.table<FetchJob, string>('fetchJobs');
