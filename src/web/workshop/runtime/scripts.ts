/** An address from which the sandbox may load code that it holds. */
export function scriptAddress(code: BlobPart): string {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

export function runScript(address: string): void {
  (globalThis as unknown as { importScripts(address: string): void }).importScripts(address);
}
