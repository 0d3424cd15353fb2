/** Something that has read some sites, and must read again when one of them changes. */
export interface Reader {
  wake(): void;
}

const NONE = -1;

/** Which readers have read which sites. A site has its number among those of all layers. */
export class Readings {
  /** How many looks have been recorded. */
  count = 0;
  /** False while there is no look, or once the look has read so much that any change must wake it. */
  isRecording = false;
  /** The look in which each site was last read. */
  private readonly readIn: Int32Array;
  /** The readers of each site, as linked lists. The links that have been freed form one more. */
  private readonly first: Int32Array;
  private readonly following: number[] = [];
  private readonly readers: Reader[] = [];
  private free = NONE;
  private readonly read: Int32Array;
  private readCount = 0;

  /** A look may read `mostSites` and still count as local. */
  constructor(sites: number, mostSites: number) {
    // One buffer is much quicker to allocate than three.
    const all = new Int32Array(2 * sites + mostSites);
    this.readIn = all.subarray(0, sites);
    this.first = all.subarray(sites, 2 * sites).fill(NONE);
    this.read = all.subarray(2 * sites);
  }

  begin(): void {
    this.count++;
    this.readCount = 0;
    this.isRecording = true;
  }

  note(site: number): void {
    if (this.readIn[site] === this.count) return;
    this.readIn[site] = this.count;
    if (this.readCount < this.read.length) this.read[this.readCount++] = site;
    else this.isRecording = false;
  }

  /** Ends a look, and says whether it was local. Only then is the reader woken by changes. */
  end(reader: Reader): boolean {
    if (!this.isRecording) return false;
    this.isRecording = false;
    const { first, following, readers, read } = this;
    for (let i = 0; i < this.readCount; i++) {
      const link = this.free === NONE ? following.length : this.free;
      if (this.free !== NONE) this.free = following[link];
      following[link] = first[read[i]];
      readers[link] = reader;
      first[read[i]] = link;
    }
    return true;
  }

  /** Wakes the site's readers, and forgets them. */
  change(site: number): void {
    const { following } = this;
    const first = this.first[site];
    if (first === NONE) return;
    let link = first;
    for (; following[link] !== NONE; link = following[link]) this.readers[link].wake();
    this.readers[link].wake();
    following[link] = this.free;
    this.free = first;
    this.first[site] = NONE;
  }
}
