const BLOCK_LINES = 100;
export const MAX_SHOWN_LINES = 5000;

/** Never changed once made, so that only new blocks are drawn. */
export interface Block {
  id: number;
  heading?: string;
  lines: string[];
}

/** The end of a log, which takes the same memory however long the log is. */
export class LogWindow {
  blocks: Block[] = [];
  total = 0;
  #nextId = 0;

  begin(heading: string): void {
    this.#keep([...this.blocks, { id: this.#nextId++, heading, lines: [] }]);
  }

  add(lines: string[]): void {
    this.total += lines.length;
    const blocks = [...this.blocks];
    for (let taken = 0; taken < lines.length; ) {
      const hasRoom = (blocks.at(-1)?.lines.length ?? BLOCK_LINES) < BLOCK_LINES;
      const block = (hasRoom && blocks.pop()) || { id: this.#nextId++, lines: [] };
      const more = lines.slice(taken, taken + BLOCK_LINES - block.lines.length);
      blocks.push({ ...block, lines: [...block.lines, ...more] });
      taken += more.length;
    }
    this.#keep(blocks);
  }

  #keep(blocks: Block[]): void {
    this.blocks = blocks.slice(-MAX_SHOWN_LINES / BLOCK_LINES);
  }
}
