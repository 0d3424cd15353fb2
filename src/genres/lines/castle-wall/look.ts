import {
  type Glyph,
  isGray,
  SURFACE,
  surface,
  symbol,
  TEXT_MODE,
  TEXT_STYLE,
  text,
} from "../../../codecs/penpa-drawing.js";
import { BLACK_CIRCLE, fitsPattern, NUMBER_ARROWS } from "../../../codecs/penpa-glyphs.js";
import { onTier, rect, WEIGHT } from "../../../drawing/shape.js";
import { arrowNumberLook, withDirections } from "../../../looks/arrow-looks.js";
import type { ClueLook, PenpaClueForm, Typing } from "../../../looks/clue-look.js";
import { stampTool } from "../../../looks/editing.js";
import { ORTHOGONAL, range } from "../../../puzzle/grid.js";
import { HIDDEN } from "../../../puzzle/kinds.js";
import { withDirectionsTurned } from "../../../puzzle/motion.js";
import { arrowToken, colourOf, readWall, type Wall, writeWall } from "./wall.js";

const BARE = ["in", "out", "#"];
const FILLS = { white: "paper", black: "ink", gray: "gray" } as const;
const GROUNDS = { white: symbol("square_LL", 8), black: surface(SURFACE.black), gray: surface(SURFACE.light) };

const SIDE_KEYS: Readonly<Record<string, Wall["side"]>> = { i: "in", o: "out", g: undefined };

const typing: Typing = {
  joinsDigits: true,
  help: "I makes a clue white, O black and G gray, and ? takes its number away.",
  aim(held, direction) {
    const wall = readWall(held) ?? { arrow: { count: 0, direction } };
    return writeWall({ ...wall, arrow: wall.arrow && { ...wall.arrow, direction } });
  },
  complete(typed, held) {
    const { side, arrow } = readWall(held) ?? {};
    const [key, count] = [typed.toLowerCase(), /\d+$/.exec(typed)?.[0]];
    if (count !== undefined)
      return writeWall({ side, arrow: { count: Number(count), direction: arrow?.direction ?? "n" } });
    if (key === HIDDEN) return writeWall({ side });
    return Object.hasOwn(SIDE_KEYS, key) ? writeWall({ side: SIDE_KEYS[key], arrow }) : typed;
  },
};

/** The colour that a shading or a square gives a cell. Penpa+'s dark gray stands for black. */
function groundOf(glyph: Glyph): Wall | undefined {
  if (glyph.kind === "surface" && isGray(glyph))
    return [SURFACE.black, SURFACE.dark].includes(glyph.colour) ? { side: "out" } : {};
  const isSquare = (...values: number[]): boolean => fitsPattern(glyph, { symbol: /^square_LL?$/, values });
  return isSquare(1, 8) ? { side: "in" } : isSquare(2) ? { side: "out" } : isSquare(3, 5, 9) ? {} : undefined;
}

const penpa: PenpaClueForm = {
  outlined: "in",
  glyphs({ token }) {
    const wall = readWall(token) ?? {};
    const { side, arrow } = wall;
    const style = side === "out" ? TEXT_STYLE.white : TEXT_STYLE.black;
    const written = arrow && text(`${arrow.count}_${NUMBER_ARROWS.indexOf(arrow.direction)}`, TEXT_MODE.arrow, style);
    return [GROUNDS[colourOf(wall)], ...(written ? [written] : [])];
  },
  read(spot) {
    // A white square on a shaded cell is only its outline.
    const grounds = spot.glyphs.filter(groundOf);
    const ground = grounds.find((glyph) => groundOf(glyph)?.side !== "in") ?? grounds[0];
    const { side } = (ground && groundOf(ground)) ?? { side: "in" };
    // An empty number in the style of white on a black circle comes as that circle.
    const disc = side === "out" ? spot.glyphs.find((glyph) => fitsPattern(glyph, BLACK_CIRCLE)) : undefined;
    const take = (arrow: string, ...glyphs: (Glyph | undefined)[]): string | undefined =>
      spot.take(
        arrow.startsWith(HIDDEN) ? writeWall({ side }) : [side, arrow].filter(Boolean).join(),
        ...grounds,
        disc,
        ...glyphs,
      );
    return arrowNumberLook.penpa?.read?.({ ...spot, take }) ?? (ground && take(HIDDEN));
  },
};

export const wallLook: ClueLook = {
  draw(spot) {
    const wall = readWall(spot.token) ?? {};
    const [token, paint] = [arrowToken(wall), wall.side === "out" ? "paper" : spot.paint];
    const outline = rect(spot.box, { stroke: spot.paint, weight: WEIGHT.figure, ends: "square" });
    const arrow = token && arrowNumberLook.draw?.({ ...spot, token, paint });
    return [...onTier("grid", [rect(spot.box, { fill: FILLS[colourOf(wall)] })]), outline, ...(arrow || [])];
  },
  moved: (token, motion) => token.replace(/\d[nesw]$/, (arrow) => withDirectionsTurned(arrow, motion)),
  candidates({ grid }) {
    const arrows = range(Math.max(grid.width, grid.height) - 1).flatMap((count) =>
      ORTHOGONAL.map((way) => count + way),
    );
    return [...BARE, ...arrows.flatMap((arrow) => [`in,${arrow}`, `out,${arrow}`, arrow])];
  },
  respell: (typed) => [
    withDirections(typed)
      .replace(/^(in|out)\s*(?=\d)/i, "$1,")
      .replace(/\s/g, ""),
  ],
  typing,
  tools: (layer) => BARE.map((token) => stampTool(layer, token, `${colourOf(readWall(token) ?? {})} cell`)),
  penpa,
};
