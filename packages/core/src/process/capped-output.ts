/** Collects a stream within a fixed size. Past it, the head and the tail are kept: they hold the command and its result. */
export class CappedOutput {
  readonly #half: number;
  readonly #head: Buffer[] = [];
  #tail: Buffer[] = [];
  #headBytes = 0;
  #tailBytes = 0;
  #totalBytes = 0;

  constructor(maxBytes: number) {
    this.#half = Math.max(1, Math.floor(maxBytes / 2));
  }

  add(chunk: Buffer): void {
    this.#totalBytes += chunk.length;
    const forHead = chunk.subarray(0, this.#half - this.#headBytes);
    if (forHead.length > 0) this.#head.push(forHead);
    this.#headBytes += forHead.length;
    this.#tail.push(chunk.subarray(forHead.length));
    this.#tailBytes += chunk.length - forHead.length;
    if (this.#tailBytes > 2 * this.#half) {
      this.#tail = [Buffer.concat(this.#tail).subarray(-this.#half)];
      this.#tailBytes = this.#half;
    }
  }

  get truncated(): boolean {
    return this.#totalBytes > 2 * this.#half;
  }

  text(): string {
    if (!this.truncated) return Buffer.concat([...this.#head, ...this.#tail]).toString();
    const tail = Buffer.concat(this.#tail).subarray(-this.#half);
    // Either cut may fall inside a character.
    const [start, end] = [`${Buffer.concat(this.#head)}`.replace(/\uFFFD$/, ''), `${tail}`.replace(/^\uFFFD+/, '')];
    return `${start}\n[… ${this.#totalBytes - 2 * this.#half} bytes left out …]\n${end}`;
  }
}
