const LARGEST_BUFFER_BYTES = 128 * 1024;

/** Cuts arrays of zeros from a few buffers, as a buffer for each of hundreds is slow to get. */
export class Slab {
  #buffer = new ArrayBuffer(0);
  #usedBytes = 0;

  take(length: number): Float64Array {
    const bytes = length * Float64Array.BYTES_PER_ELEMENT;
    if (this.#usedBytes + bytes > this.#buffer.byteLength) {
      const grown = Math.min(4 * this.#buffer.byteLength, LARGEST_BUFFER_BYTES);
      this.#buffer = new ArrayBuffer(Math.max(bytes, grown));
      this.#usedBytes = 0;
    }
    const array = new Float64Array(this.#buffer, this.#usedBytes, length);
    this.#usedBytes += bytes;
    return array;
  }
}
