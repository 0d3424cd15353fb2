import type { Genre } from "../puzzle/genre.js";
import type { RoundShape } from "./presets.js";
import type { Round } from "./round.js";

export interface PracticeOptions {
  /** Any text. Within one version, the same shape and seed give the same round. */
  readonly seed: string;
  readonly genres?: readonly Genre[];
  /** Called after each puzzle. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** A new round of a shape, such as `PRESETS["swiss-2021"]`, made in memory. It holds the thread meanwhile. */
export function practiceRound(shape: RoundShape, _options: PracticeOptions): Round {
  throw new Error(`${shape.title}: practice rounds need the generator.`);
}
