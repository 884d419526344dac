function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The name under which the browser would save a response: the server's suggestion, or else the end of the path. */
export function fileNameOf(url: string, contentDisposition: string | null): string {
  const header = contentDisposition ?? '';
  const suggested =
    /filename\*\s*=\s*utf-8'[^']*'([^;]+)/i.exec(header) ??
    /filename\s*=\s*"([^"]+)"/i.exec(header) ??
    /filename\s*=\s*([^;"]+)/i.exec(header);
  const path = /^(https?|file):/.test(url) ? new URL(url).pathname : '';
  const name =
    decoded(suggested?.[1] ?? path)
      .split(/[/\\]/)
      .at(-1)
      ?.trim() || 'document';
  // Whatever the server suggests, a saved file is never one that would run.
  return /\.pdf$/i.test(name) ? name : `${name}.pdf`;
}
