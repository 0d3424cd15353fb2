/** Points in a millimetre. */
export const MM = 72 / 25.4;

/** Something measured that can be drawn anywhere, with its top left corner at `x`, `y`. */
export interface Block {
  readonly width: number;
  readonly height: number;
  draw(x: number, y: number): void;
}

/** A block, or nothing where a condition left it out. */
export type Part = Block | undefined | false;

function present(parts: readonly Part[]): Block[] {
  return parts.filter((part) => typeof part === "object");
}

export function space(height: number, width = 0): Block {
  return { width, height, draw() {} };
}

/** One below the other. `align` is 0 for the left, 0.5 for the middle, 1 for the right. */
export function stack(parts: readonly Part[], gap = 0, align = 0): Block {
  const blocks = present(parts);
  const width = blocks.reduce((most, block) => Math.max(most, block.width), 0);
  return {
    width,
    height: blocks.reduce((sum, block) => sum + block.height, gap * Math.max(0, blocks.length - 1)),
    draw(x, y) {
      let top = y;
      for (const block of blocks) {
        block.draw(x + (width - block.width) * align, top);
        top += block.height + gap;
      }
    },
  };
}

/** Side by side. `align` is 0 for the top, 0.5 for the middle, 1 for the bottom. */
export function row(parts: readonly Part[], gap = 0, align = 0): Block {
  const blocks = present(parts);
  const height = blocks.reduce((most, block) => Math.max(most, block.height), 0);
  return {
    width: blocks.reduce((sum, block) => sum + block.width, gap * Math.max(0, blocks.length - 1)),
    height,
    draw(x, y) {
      let left = x;
      for (const block of blocks) {
        block.draw(left, y + (height - block.height) * align);
        left += block.width + gap;
      }
    },
  };
}

/** The block in a slot of this width; by default in its middle. */
export function within(width: number, block: Block, align = 0.5): Block {
  return { width, height: block.height, draw: (x, y) => block.draw(x + (width - block.width) * align, y) };
}

/** All at the same corner, the first at the back. */
export function layered(...blocks: Block[]): Block {
  return {
    width: Math.max(...blocks.map((block) => block.width)),
    height: Math.max(...blocks.map((block) => block.height)),
    draw(x, y) {
      for (const block of blocks) block.draw(x, y);
    },
  };
}

export function padded(block: Block, across: number, down: number): Block {
  return {
    width: block.width + 2 * across,
    height: block.height + 2 * down,
    draw: (x, y) => block.draw(x + across, y + down),
  };
}

/** Blocks from top to bottom, between any two of which a page may end. A number is a gap; of two in a row the larger counts. */
export type Flow = readonly (Block | number)[];

export function column(flow: Flow): Block {
  return paginate(flow, Infinity)[0];
}

/** The flow as one block if a page of this height can hold it, so that it is not parted needlessly. */
export function keptTogether(flow: Flow, height: number): Flow {
  const whole = column(flow);
  return whole.height <= height ? [whole] : flow;
}

/** Fills pages of this height in order. No page begins with a gap. */
export function paginate(blocks: Flow, height: number): Block[] {
  const pages: Block[][] = [[]];
  let used = 0;
  let gap = 0;
  for (const block of blocks) {
    if (typeof block === "number") {
      gap = used > 0 ? Math.max(gap, block) : 0;
      continue;
    }
    if (used > 0 && used + gap + block.height > height) {
      pages.push([]);
      [used, gap] = [0, 0];
    }
    pages[pages.length - 1].push(space(gap), block);
    used += gap + block.height;
    gap = 0;
  }
  return pages.map((page) => stack(page));
}
