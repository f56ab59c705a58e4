export function download(fileName: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
