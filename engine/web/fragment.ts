import { bytesOf, charactersOf } from "./bytes.ts";

// A file in a URL's fragment: zlib, whose checksum shows damage, and then base64url. No server ever sees a fragment.

/** Longer links are cut short or refused by some browsers. */
export const longestFragment = 256 * 1024;

export type Unpacked = Uint8Array<ArrayBuffer> | "damaged" | "oversized";

export async function pack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = btoa(charactersOf(new Uint8Array(await new Response(packed).arrayBuffer())));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It stops at `limit` bytes, since a short text can unpack to a thousand times its size. */
export async function unpack(text: string, limit: number): Promise<Unpacked> {
  if (text.length > longestFragment) return "oversized";
  const parts: Uint8Array<ArrayBuffer>[] = [];
  try {
    const packed = bytesOf(atob(text.replaceAll("-", "+").replaceAll("_", "/")));
    const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > limit) return "oversized";
      parts.push(part.value);
    }
  } catch {
    return "damaged";
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
