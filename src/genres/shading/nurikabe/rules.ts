import { inCells } from "../../../puzzle/clue-layer.js";
import { numberOrHidden } from "../../../puzzle/kinds.js";
import { connected } from "../../../rules/connected.js";
import { noBlock, shaded, unshaded } from "../../../rules/shading.js";
import { islands } from "./islands.js";

export const areas = inCells(numberOrHidden());

export const islandRules = islands(unshaded, areas);
export const oneSea = connected(shaded, { mayBeEmpty: true });
export const noPool = noBlock(shaded);
