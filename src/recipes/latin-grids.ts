import { boxLabels } from "../puzzle/boxes.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Order, Workshop } from "../puzzle/recipe.js";
import { regionLabels } from "../rules/outlined-regions.js";
import { sidesFrom } from "./fillings.js";
import { partition } from "./partitions.js";

/** Larger irregular regions can seldom be filled. */
const LARGEST_IRREGULAR = 10;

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
      const boxes = choice === "boxes" ? boxLabels(grid) : undefined;
      const labels = boxes ?? partition(workshop, { shape: "equal", size: grid.width }).map((label) => `${label + 1}`);
      return workshop.puzzle({ [regionLabels.field]: labels });
    },
  };
}
