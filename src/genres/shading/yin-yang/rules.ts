// The line between the two colours passes every inner corner once, and ends on the border or nowhere. The lemmas say so.

import { Connectivity } from "../../../propagators/connectivity.js";
import { litGraph } from "../../../propagators/graph.js";
import { defineLemma } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { connected } from "../../../rules/connected.js";
import { noBlock, noCheckeredBlock } from "../../../rules/shading.js";
import { negated, not } from "../../../sat/literal.js";
import { noCheckerboard } from "../../../techniques/shading/checkerboard.js";
import { hasEvenSides, pairsAlong, wholeBorder } from "./border.js";
import { arcBesidePair, pairedBorder, twoArcs } from "./border-techniques.js";
import { black, white } from "./circles.js";

export const oneBlackGroup = connected(black, { id: "black-connected", mayBeEmpty: true });
export const oneWhiteGroup = connected(white, { id: "white-connected", mayBeEmpty: true });
export const noBlackBlock = noBlock(black, "no-black-2x2");
export const noWhiteBlock = noBlock(white, "no-white-2x2");

export const noCheckers = defineLemma({
  ...noCheckeredBlock(black),
  techniques: [
    {
      ...noCheckerboard(black),
      text:
        "A 2x2 block is never coloured like a checkerboard. Its two black circles would be joined by a path, and that " +
        "path would part the two white ones.",
    },
  ],
});

export const borderArcs = defineLemma({
  id: "border-arcs",
  techniques: [twoArcs, arcBesidePair([noBlackBlock, noWhiteBlock])],
  scopes: wholeBorder,
  says: () => "the colour changes at most twice round the border",
  encode(model, { cells }) {
    const ring = cells.map((_, at) => [(at + 1) % cells.length, (at + cells.length - 1) % cells.length]);
    model.add(new Connectivity(litGraph(ring, pick(black.lits(model), cells))));
  },
});

export const borderParity = defineLemma({
  id: "border-parity",
  techniques: [pairedBorder],
  scopes: wholeBorder,
  says: () => "the line between the colours passes dark and light corners in turn, which fixes where it can end",
  encode(model) {
    const lits = black.lits(model);
    const [dark, light] = [true, false].map((wanted) =>
      pairsAlong(model.grid)
        .filter(({ isDark }) => isDark === wanted)
        .map(({ cells }) => model.xor(lits[cells[0]], lits[cells[1]])),
    );
    if (hasEvenSides(model.grid)) {
      for (const change of light) model.clause(not(change));
      model.count(dark, 2);
    } else {
      model.atMostOne(dark);
      model.atMostOne(light);
      model.count([...dark, ...negated(light)], light.length);
    }
  },
});
