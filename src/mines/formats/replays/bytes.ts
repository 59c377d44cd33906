import { refuse } from '../../../core/checks.js';
import { because } from './refusals.js';

/** Reads big-endian numbers one after another, and refuses to go past the end. */
export class ByteReader {
  at = 0;
  #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** A view of the next bytes, not a copy, so a false length costs nothing. */
  take(length: number): Uint8Array {
    this.skip(length);
    return this.#bytes.subarray(this.at - length, this.at);
  }

  skip(length: number): void {
    if ((this.at += length) > this.#bytes.length) refuse(because('cutShort', { end: this.#bytes.length }));
  }

  /** An unsigned number of so many bytes. */
  number(length: number): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) value = value * 256 + this.#bytes[at];
    return value;
  }

  byte(): number {
    return this.number(1);
  }

  signed(): number {
    return (this.number(2) << 16) >> 16;
  }

  /** The text before the next `end` byte, which is passed too. */
  textUntil(end: number): string {
    const found = this.#bytes.indexOf(end, this.at);
    return new TextDecoder().decode(this.take(found < 0 ? Infinity : found + 1 - this.at).subarray(0, -1));
  }

  /** Refuses the code that was read last. */
  unknownEvent(code: number, length = 1): never {
    return refuse(because('unknownEvent', { place: because('byte', { byte: this.at - length + 1 }), code }));
  }
}

export const bytesOfNumber = (value: number, length: number): number[] =>
  Array.from({ length }, (_, index) => Number(BigInt.asUintN(8, BigInt(value) >> BigInt(8 * (length - 1 - index)))));
