// Just enough of the wire format to look into a request, and to answer one, when there is no server.

const VARINT = 0;
const BYTES = 2;
const FIXED_SIZES: Record<number, number> = { 1: 8, 5: 4 };

/** Follows field numbers down through nested messages. Undefined if one is absent, or the message is malformed. */
export function fieldAt(message: Buffer | undefined, ...path: number[]): Buffer | undefined {
  return path.reduce((parent, number) => parent && fieldOf(parent, number), message);
}

function fieldOf(message: Buffer, wanted: number): Buffer | undefined {
  let offset = 0;
  /** NaN past the end, which ends the search. */
  function varint(): number {
    let value = 0;
    for (let scale = 1; offset < message.length; scale *= 128) {
      const byte = message.readUInt8(offset++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    return Number.NaN;
  }
  while (offset < message.length) {
    const tag = varint();
    const type = tag % 8;
    if (type === VARINT) {
      varint();
      continue;
    }
    const size = type === BYTES ? varint() : (FIXED_SIZES[type] ?? Number.NaN);
    if (!(offset + size <= message.length)) return undefined;
    if (tag === wanted * 8 + BYTES) return message.subarray(offset, offset + size);
    offset += size;
  }
  return undefined;
}

function varintOf(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...varintOf(value >>> 7)];
}

/** Encodes a message whose fields are given by number. */
export function encode(fields: Record<number, number | string | Buffer>): Buffer {
  const parts = Object.entries(fields).flatMap(([number, value]) => {
    const tag = Number(number) * 8;
    if (typeof value === "number") return [Buffer.from([...varintOf(tag + VARINT), ...varintOf(value)])];
    const bytes = Buffer.from(value);
    return [Buffer.from([...varintOf(tag + BYTES), ...varintOf(bytes.length)]), bytes];
  });
  return Buffer.concat(parts);
}
