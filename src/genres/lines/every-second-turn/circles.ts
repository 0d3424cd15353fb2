import { blockedCells, inCells } from "../../../puzzle/clue-layer.js";
import { figures } from "../../../puzzle/kinds.js";
import { fullLoop } from "../../../rules/full-loop.js";
import type { LoopView } from "../../../techniques/loop/loop-view.js";

export const circles = inCells(figures({ o: "circle" }));

export const {
  loop,
  passes,
  single,
  rules: loopRules,
} = fullLoop(blockedCells, {
  avoids: "It does not enter blocked cells.",
  passes: "It passes once through each of the remaining cells.",
});

export function isCircle({ position }: LoopView, cell: number): boolean {
  return position.puzzle.values(circles)[cell] !== undefined;
}
