/** The file's size is given, because a host that compresses it tells another, or none. */
export async function fetchWithProgress(
  url: URL,
  size: number,
  progress: (share: number) => void,
): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status} for ${url.pathname}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, controller) {
      received += part.length;
      progress(Math.min(received / size, 1));
      controller.enqueue(part);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}
