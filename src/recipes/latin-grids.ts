import { boxLabels } from "../puzzle/boxes.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Order, Workshop } from "../puzzle/recipe.js";
import { regionLabels } from "../rules/outlined-regions.js";
import { sidesFrom } from "./fillings.js";
import { type Partition, partition, repartitioned } from "./partitions.js";

/** Larger irregular regions can seldom be filled. */
const LARGEST_IRREGULAR = 10;

const TRADES_PER_CELL = 8;
/** The mean perimeter of an irregular region, over the side of a square of its area. A square has 4. */
const RAGGEDNESS = 5.2;

/** Irregular regions that stay about as compact as those of published puzzles. */
function jigsaw(workshop: Workshop): string[] {
  const { grid, random } = workshop;
  const style = { shape: "equal", size: grid.width } as const;
  const bordersOf = (labels: Partition): number => grid.edges.filter(([a, b]) => labels[a] !== labels[b]).length;
  const most = (grid.width * (RAGGEDNESS * Math.sqrt(grid.width) - 4)) / 2;
  let labels: Partition = boxLabels(grid)?.map(Number) ?? partition(workshop, style);
  for (let trades = 0; trades < TRADES_PER_CELL * grid.size; trades++) {
    const traded = repartitioned(workshop, labels, style, random.pick(grid.cells));
    if (traded && bordersOf(traded) <= Math.max(most, bordersOf(labels))) labels = traded;
  }
  // A region that is a row or a column would say nothing.
  if ([...grid.rows, ...grid.columns].some((line) => line.every((cell) => labels[cell] === labels[line[0]])))
    return jigsaw(workshop);
  const order = [...new Set(labels)];
  return labels.map((label) => String(order.indexOf(label) + 1));
}

/** The setting `regions` of a Latin square, and the empty grid that it asks for. */
export interface RegionChoice {
  readonly settings: Readonly<Record<string, string>>;
  refuses(order: Order): string | undefined;
  blank(workshop: Workshop): Puzzle;
}

/** `usual` is what the genre has when a puzzle names no regions. A prime side has no boxes, so it gets irregular ones. */
export function regionChoice(usual: "boxes" | "none", largest: number): RegionChoice {
  const choices = [...new Set([usual, "boxes", "irregular"])];
  const choiceOf = ({ settings, grid }: Order): string =>
    settings.regions ?? (usual === "boxes" && !boxLabels(grid) ? "irregular" : usual);
  return {
    settings: { regions: choices.join(" or ") },
    refuses(order) {
      const choice = choiceOf(order);
      if (!choices.includes(choice)) return `the setting "regions" must be ${choices.join(" or ")}`;
      const size = sidesFrom(4, largest, { square: true })(order);
      if (size !== undefined) return size;
      if (choice === "boxes" && !boxLabels(order.grid)) return `a side of ${order.grid.width} cannot be cut into boxes`;
      const isTooLarge = choice === "irregular" && order.grid.width > LARGEST_IRREGULAR;
      return isTooLarge ? `it would need irregular regions, which go up to a side of ${LARGEST_IRREGULAR}` : undefined;
    },
    blank(workshop) {
      const { grid } = workshop;
      const choice = choiceOf(workshop);
      if (choice === usual) return workshop.puzzle();
      const labels = (choice === "boxes" && boxLabels(grid)) || jigsaw(workshop);
      return workshop.puzzle({ [regionLabels.field]: labels });
    },
  };
}

/** A setter's draft on a blank grid, unless it has its own regions. Undefined if those are only begun. */
export function draftOnGrid(draft: Puzzle, blank: () => Puzzle): Puzzle | undefined {
  const labelled = draft.clues(regionLabels).length;
  if (labelled === 0) return draft.withFields(blank().fields);
  return labelled === draft.grid.size ? draft : undefined;
}
