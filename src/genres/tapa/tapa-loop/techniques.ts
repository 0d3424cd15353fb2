import type { Constraint } from "../../../puzzle/rule.js";
import { shaded } from "../../../rules/shading.js";
import { struckOut } from "../../../techniques/ring/striking.js";
import type { Technique } from "../../../techniques/technique.js";
import { tapaRings, tapaRule, wall } from "../tapa.js";
import { type TrialTest, tryingWays } from "../techniques/trial.js";
import { wallTechniques } from "../techniques/wall.js";

const branchesOrEnds: TrialTest = (trial) => {
  const { grid } = trial;
  for (const cell of trial.nearChanges()) {
    if (trial.state(cell) <= 0) continue;
    const joined = grid.neighbours[cell].filter((next) => trial.state(next) > 0);
    if (joined.length > 2)
      return () => trial.objection(["make the loop branch at", grid.name(cell), ""], [cell, ...joined], [cell]);
    const shut = grid.neighbours[cell].filter((next) => trial.state(next) < 0);
    if (grid.neighbours[cell].length - shut.length < 2)
      return () => trial.objection(["bring the loop to a dead end at", grid.name(cell), ""], [cell, ...shut], [cell]);
  }
  return undefined;
};

export function loopTechniques(loop: Constraint): Technique[] {
  const objector = tryingWays(shaded, branchesOrEnds);
  const lesson = {
    id: "ring-breaks-loop",
    name: "A way that breaks the loop",
    text: "Each run round a clue is a stretch of the loop, and must go on at both ends. Strike out the ways that make a dead end or a branch; a lone corner cell needs both its outer neighbours.",
    cost: 2.5,
    needs: [tapaRule, loop],
  };
  return [
    struckOut(tapaRings, lesson, objector),
    ...wallTechniques(tapaRings, [tapaRule], wall, { own: { objector, needs: [loop] } }),
  ];
}
