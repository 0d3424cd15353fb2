/** Spots by their index: the one at the cursor, and any that are selected beside it. */
export class Selection {
  at = 0;
  /** In the order in which they were selected. */
  private readonly others = new Set<number>();

  get all(): number[] {
    return [...this.others, this.at];
  }

  goTo(index: number): void {
    this.others.clear();
    this.at = index;
  }

  extendTo(index: number): void {
    this.others.add(this.at).delete(index);
    this.at = index;
  }

  /** Adds a spot, or takes it out unless it is the only one. */
  toggle(index: number): void {
    if (index === this.at) {
      this.at = [...this.others].at(-1) ?? index;
      this.others.delete(this.at);
    } else if (!this.others.delete(index)) this.extendTo(index);
  }
}
