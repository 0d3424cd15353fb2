const LINE_FEED = 0x0a;
const NO_BYTES = new Uint8Array(0);

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}

/** UTF-16 shows in its byte order mark, or else in the zero half of a first letter. */
function wideEncoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return undefined;
}

/** Where the last UTF-8 character begins if more of it may follow, and otherwise the end. */
function safeEnd(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3) && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}

/** Turns a file's bytes into text as they arrive: UTF-16, or UTF-8 with Windows-1252 for any line that is not. */
export class Decoder {
  private readonly utf8 = new TextDecoder("utf-8", { fatal: true });
  private wide: TextDecoder | undefined;
  private started = false;
  private held: Uint8Array = NO_BYTES;

  push(piece: Uint8Array): string {
    const bytes = joined(this.held, piece);
    this.held = bytes;
    if (!this.started) {
      if (bytes.length < 2) return "";
      const encoding = wideEncoding(bytes);
      if (encoding !== undefined) this.wide = new TextDecoder(encoding);
      this.started = true;
    }
    const end = this.wide === undefined ? safeEnd(bytes) : bytes.length;
    this.held = bytes.slice(end);
    return this.wide?.decode(bytes, { stream: true }) ?? this.narrow(bytes.subarray(0, end));
  }

  end(): string {
    return this.wide?.decode() ?? this.narrow(this.held);
  }

  private asUtf8(bytes: Uint8Array): string | undefined {
    try {
      return this.utf8.decode(bytes);
    } catch {
      return undefined;
    }
  }

  private narrow(bytes: Uint8Array): string {
    let text = this.asUtf8(bytes);
    if (text !== undefined) return text;
    text = "";
    const windows = new TextDecoder("windows-1252");
    for (let at = 0; at < bytes.length; ) {
      const line = bytes.subarray(at, bytes.indexOf(LINE_FEED, at) + 1 || bytes.length);
      // Some releases of Node read this encoding as Latin-1 unless it is streamed.
      text += this.asUtf8(line) ?? windows.decode(line, { stream: true });
      at += line.length;
    }
    return text;
  }
}

/** The text of a whole file, saved as UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new Decoder();
  return decoder.push(bytes) + decoder.end();
}
