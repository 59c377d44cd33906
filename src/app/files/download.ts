/** The browser reads the file some time after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

export function download(name: string, content: BlobPart[], type: string): void {
  const href = URL.createObjectURL(new Blob(content, { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}
