import type { VNode } from 'preact';
import { FileButton } from '../../ui/kit/fields';

export function PdfPicker({ onFile, ...look }: { label: string; class?: string; onFile(file: File): void }): VNode {
  return <FileButton {...look} accept=".pdf,application/pdf" onFiles={([file]) => onFile(file)} />;
}
