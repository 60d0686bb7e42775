// Each byte is one printable character, after a prefix if it is 80 or more. Unlike base64 this keeps
// repeats aligned, so gzip makes it a quarter smaller.
const BASE = 80;
const ZERO = 40;
const PREFIX_ZERO = 34;

export function unpacked(encoded: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(encoded.length);
  let length = 0;
  for (let index = 0; index < encoded.length; index++) {
    const code = encoded.charCodeAt(index);
    if (code < ZERO) bytes[length] = (code - PREFIX_ZERO) * BASE;
    else bytes[length++] += code - ZERO;
  }
  return bytes.subarray(0, length);
}
