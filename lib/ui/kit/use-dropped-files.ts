import { useEffect, useRef, useState } from 'preact/hooks';

/**
 * Takes drops anywhere on the page, because a file that missed a target would open in the page's place. Without
 * `onDrop` they are left to the browser. Returns whether files are over the page.
 */
export function useDroppedFiles(onDrop: ((transfer: DataTransfer) => void) | undefined): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!latest.current || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover');
      if (event.type === 'drop') latest.current(event.dataTransfer);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);
  return isOver;
}
