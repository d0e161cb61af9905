/** A buffer that grows, and is reused from one document to the next. */
export class ByteWriter {
  private buffer = Buffer.allocUnsafeSlow(1 << 16);
  length = 0;

  /** The whole buffer, with room for `more` bytes after `length`. */
  reserve(more: number): Buffer {
    if (this.length + more > this.buffer.length) {
      const larger = Buffer.allocUnsafeSlow(2 * (this.length + more));
      this.buffer.copy(larger, 0, 0, this.length);
      this.buffer = larger;
    }
    return this.buffer;
  }

  add(bytes: Uint8Array): void {
    this.reserve(bytes.length).set(bytes, this.length);
    this.length += bytes.length;
  }

  write(text: string): void {
    this.length += this.reserve(3 * text.length).write(text, this.length);
  }

  /** Empties the writer. The bytes it gives hold only until the next write. */
  take(): Buffer {
    const bytes = this.buffer.subarray(0, this.length);
    this.length = 0;
    return bytes;
  }
}
