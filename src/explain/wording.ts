import type { MarkLayer } from "../puzzle/board.js";
import { cellsOfSite, whereIs } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Fact } from "./facts.js";

export function listed(items: readonly string[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

/** Cell names keep their small letter. */
export function sentence(text: string): string {
  return `${/^r\d/.test(text) ? text : text[0].toUpperCase() + text.slice(1)}.`;
}

export function siteName({ grid }: Puzzle, layer: MarkLayer, site: number): string {
  switch (layer.place) {
    case "cell":
      return grid.name(site);
    case "edge":
      return cellsOfSite(grid, layer, site)
        .map((cell) => grid.name(cell))
        .join("–");
    case "column":
      return `column ${site + 1}`;
    case "whole":
      return "the answer";
    default:
      return `the mark ${whereIs(grid, layer, site)}`;
  }
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** "r1c2 and r1c3 are shaded, and r2c2 is not a 3 or a 4". */
export function stated(puzzle: Puzzle, facts: readonly Fact[]): string {
  const sorted = [...facts].sort((a, b) => Number(b.holds) - Number(a.holds) || a.site - b.site);
  const sites = grouped(sorted, ({ layer, site, holds }) => `${layer.name} ${site} ${holds}`).map((group) => {
    const [{ layer, site, holds }] = group;
    const what = listed(
      group.map(({ token }) => layer.describe(token)),
      "or",
    );
    return { name: siteName(puzzle, layer, site), what: holds ? what : `not ${what}` };
  });
  const clauses = grouped(sites, ({ what }) => what).map((group) => {
    const verb = group.length === 1 ? "is" : /^(not )?an? /.test(group[0].what) ? "are each" : "are";
    return `${listed(group.map(({ name }) => name))} ${verb} ${group[0].what}`;
  });
  return clauses.length < 2 ? clauses.join("") : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}
