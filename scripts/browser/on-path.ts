import { delimiter, join } from 'node:path';

/** Every place where the shell would look for these commands. */
export function onPath(...commands: string[]): string[] {
  return (process.env.PATH ?? '').split(delimiter).flatMap((folder) => commands.map((name) => join(folder, name)));
}
