/** One key or one claim of the bonus, as a file has it. */
export interface Written {
  readonly line: number;
  /** Empty if the file names no players. */
  readonly player: string;
  /** Left out for a player who only has a row. */
  readonly puzzle?: number | "claim";
  readonly key: string;
  readonly seconds?: number;
}
