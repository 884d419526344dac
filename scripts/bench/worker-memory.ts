import type { BrowserContext } from '@playwright/test';

interface HeapUsage {
  usedSize: number;
  backingStorageSize: number;
}

/** Megabytes of the service worker's heap and buffers, after a collection. The worker must be running. */
export async function workerMegabytes(context: BrowserContext): Promise<number> {
  // Playwright has no session for a worker, so the commands go through the browser's.
  const devtools = await context.browser()!.newBrowserCDPSession();
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'service_worker')!;
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  let awaiting: (result: HeapUsage) => void;
  devtools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    if (id) awaiting(result);
  });
  const command = (method: string): Promise<HeapUsage> =>
    new Promise((answered) => {
      awaiting = answered;
      void devtools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
    });
  await command('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await command('Runtime.getHeapUsage');
  await devtools.detach();
  return (usedSize + backingStorageSize) / 1e6;
}
