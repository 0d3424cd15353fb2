import { TruthTable } from "./truth-table.js";

export const evenOfFour = new TruthTable(4, (bits) => ((bits ^ (bits >> 1) ^ (bits >> 2) ^ (bits >> 3)) & 1) === 0);
