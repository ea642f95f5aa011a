// Unpacks the .lzma format. The module ships in it, since that is a sixth smaller than gzip makes it.

const HEADER_SIZE = 13;
const END_MARK = 0xffffffff;

/** The odds of each bit being 0, in 2048ths. They start even, and learn. */
const odds = (count: number) => new Uint16Array(count).fill(1024);

class RangeDecoder {
  private range = 0xffffffff;
  private code = 0;
  private at = HEADER_SIZE;

  constructor(private readonly input: Uint8Array) {
    for (let i = 0; i < 5; i++) this.readByte();
  }

  bit(table: Uint16Array, index: number): number {
    const bound = (this.range >>> 11) * table[index];
    const bit = this.code < bound ? 0 : 1;
    table[index] += bit ? -(table[index] >> 5) : (2048 - table[index]) >> 5;
    return this.narrow(bit, bound, bit ? this.range - bound : bound);
  }

  /** Bits with even odds. */
  plain(count: number): number {
    let value = 0;
    while (count--)
      value = value * 2 + this.narrow(this.code < this.range >>> 1 ? 0 : 1, this.range >>> 1, this.range >>> 1);
    return value;
  }

  /** Each bit has odds for every value of the bits before it. The highest comes first, unless `reversed`. */
  tree(table: Uint16Array, start: number, count: number, reversed = false): number {
    let [node, backwards] = [1, 0];
    for (let i = 0; i < count; i++) {
      node = node * 2 + this.bit(table, start + node);
      backwards |= (node & 1) << i;
    }
    return reversed ? backwards : node - (1 << count);
  }

  private narrow(bit: number, bound: number, range: number): number {
    this.code -= bit * bound;
    this.range = range;
    if (range < 1 << 24) {
      this.range *= 256;
      this.readByte();
    }
    return bit;
  }

  private readByte(): void {
    if (this.at >= this.input.length) throw new Error("camrig's module is cut short, or is some other file");
    this.code = this.code * 256 + this.input[this.at++];
  }
}

function lengthReader(bits: RangeDecoder): () => number {
  const table = odds(512);
  return () => {
    if (!bits.bit(table, 0)) return 2 + bits.tree(table, 8, 3);
    return bits.bit(table, 1) ? 18 + bits.tree(table, 256, 8) : 10 + bits.tree(table, 16, 3);
  };
}

/** Gives the distance less one. */
function distanceReader(bits: RangeDecoder): (length: number) => number {
  const [slots, near, far] = [odds(256), odds(128), odds(16)];
  return (length) => {
    const slot = bits.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const count = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) * 2 ** count;
    if (slot < 14) return base + bits.tree(near, base - slot, count, true);
    return base + bits.plain(count - 4) * 16 + bits.tree(far, 0, 4, true);
  };
}

/** After a copy, the byte that it would have gone on with is a hint for as long as its bits agree. */
function literalReader(bits: RangeDecoder): (previous: number, hint: number | undefined) => number {
  const table = odds(0x300 * 16);
  return (previous, hint) => {
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const hinted = hint === undefined ? -1 : (hint >> shift) & 1;
      node = node * 2 + bits.bit(table, 0x300 * (previous >> 4) + 0x100 * (hinted + 1) + node);
      if ((node & 1) !== hinted) hint = undefined;
    }
    return node & 0xff;
  };
}

/** For what `xz --format=lzma --lzma1=lc=4,lp=0,pb=0` writes. */
export function unpack(input: Uint8Array): Uint8Array<ArrayBuffer> {
  const bits = new RangeDecoder(input);
  const [literal, distance] = [literalReader(bits), distanceReader(bits)];
  const [newLength, repeatLength] = [lengthReader(bits), lengthReader(bits)];
  const [isCopy, isRepeat, isLong, ...isOlder] = Array.from({ length: 6 }, () => odds(12));
  const recent = [0, 0, 0, 0];
  const output: number[] = [];
  const behind = () => output[output.length - 1 - recent[0]];
  // The kinds of the last few items. Below 7, the last was a literal.
  let state = 0;
  for (;;) {
    let length: number;
    if (!bits.bit(isCopy, state)) {
      output.push(literal(output.at(-1) ?? 0, state < 7 ? undefined : behind()));
      [length, state] = [0, Math.max(state - (state < 10 ? 3 : 6), 0)];
    } else if (!bits.bit(isRepeat, state)) {
      [length, state] = [newLength(), state < 7 ? 7 : 10];
      recent.copyWithin(1, 0)[0] = distance(length);
      if (recent[0] === END_MARK) return new Uint8Array(output);
    } else {
      let age = 0;
      while (age < 3 && bits.bit(isOlder[age], state)) age++;
      recent.unshift(...recent.splice(age, 1));
      length = age > 0 || bits.bit(isLong, state) ? repeatLength() : 1;
      state = state >= 7 ? 11 : length > 1 ? 8 : 9;
    }
    while (length--) output.push(behind());
  }
}
