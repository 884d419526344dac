export function pickFile(onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.pdf,application/pdf' });
  input.onchange = () => input.files?.[0] && onFile(input.files[0]);
  input.click();
}
