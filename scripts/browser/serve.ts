import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join } from 'node:path';

export interface Server {
  origin: string;
  close(): void;
}

/** Listens on loopback, on any free port unless given one. */
export async function serve(listener: RequestListener, port = 0): Promise<Server> {
  const server = createServer(listener);
  await new Promise<void>((listening, failed) => server.once('error', failed).listen(port, '127.0.0.1', listening));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.pdf': 'application/pdf',
};

/** Saved pages keep their scripts and name outside hosts. This policy stops both from loading. */
const OFFLINE_POLICY = "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src data:";

/** Answers with a made file, or else with the file of that name in the folder. */
export function filesIn(folder: string | undefined, made: Record<string, string | Uint8Array> = {}): RequestListener {
  return async (request, response) => {
    const name = basename(new URL(request.url!, 'http://localhost').pathname);
    const body = Object.hasOwn(made, name)
      ? made[name]
      : folder && (await readFile(join(folder, name)).catch(() => undefined));
    if (!body) return void response.writeHead(404).end();
    response.setHeader('content-type', TYPES[extname(name)] ?? 'text/plain; charset=utf-8');
    if (extname(name) === '.html') response.setHeader('content-security-policy', OFFLINE_POLICY);
    response.end(body);
  };
}
