/** The address of a file or folder that scripts/pdfjs-assets.ts puts in the build. */
export function pdfjsAsset(path: string): string {
  return `${location.origin}/pdfjs/${path}`;
}
