export async function gzip(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip")));
  return new Uint8Array(await packed.arrayBuffer());
}

/** It fails if the bytes are damaged, or as soon as they unpack to more than `maxBytes`. */
export function gunzip(packed: Uint8Array<ArrayBuffer>, maxBytes: number): Promise<string> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > maxBytes) output.error();
      else output.enqueue(chunk);
    },
  });
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked.pipeThrough(limit)).text();
}
