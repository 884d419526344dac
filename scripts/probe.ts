/** Runs the product's pipeline on one JSON request a line. docs/measuring.md gives the format. */
import './locales/in-node';
import { createInterface } from 'node:readline';
import { openLibrary } from './packs/library';
import { probe, parseRequest } from './probe/probe';

const library = await openLibrary();
for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  if (!line.trim()) continue;
  try {
    console.log(JSON.stringify(await probe(parseRequest(line.trim()), library)));
  } catch (error) {
    // One reply for each request, so that a bad line does not put the rest out of step.
    console.log(JSON.stringify({ error: (error as Error).message }));
  }
}
