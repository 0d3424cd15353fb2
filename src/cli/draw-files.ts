import { extname } from "node:path";
import { placeOf, type Source } from "../format/source.js";
import type { Solution } from "../puzzle/board.js";
import { check } from "../puzzle/check.js";
import { withSolution } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { arranged, captioned } from "../render/arrange.js";
import { DrawError } from "../render/draw-error.js";
import type { PdfOptions } from "../render/pages.node.js";
import { type Picture, sceneOf } from "../render/scene.js";
import { toSvg } from "../render/svg.js";
import { solve } from "../solve/solve.js";
import { readInputs } from "./inputs.js";
import type { InputOptions } from "./options.js";
import { BAD_INPUT, FAILURE, printable, raiseStatus, SUCCESS, UsageError } from "./output.js";
import { reportOn } from "./report.js";
import { writeWhole } from "./write-file.js";

export interface DrawOptions extends InputOptions {
  readonly out: string;
  readonly solution?: boolean;
  readonly key?: boolean;
  readonly aids: boolean;
  readonly examples: boolean;
  readonly cell?: number;
  readonly paper?: PdfOptions["paper"];
  readonly timeout?: number;
}

const ENDINGS = [".svg", ".png", ".pdf"];
const MOST_ON_A_SHEET = 200;
const NOT_UNIQUE = {
  multiple: "it has several solutions, and one of them is used",
  none: "it has no solution",
  timeout: "the time ran out before it was proved unique",
};

function complain(message: string, status: number): void {
  process.stderr.write(`gridwright: ${printable(message)}\n`);
  raiseStatus(status);
}

/** The stated solution or a found one. Whatever is wrong with it is reported. */
function solutionOf(puzzle: Puzzle, place: string, { timeout = Infinity }: DrawOptions): Solution | undefined {
  const stated = puzzle.details.solution;
  if (stated === undefined) {
    const { status, solution } = solve(puzzle, { timeoutMs: timeout * 1000 });
    if (status !== "unique") complain(`${place}: ${NOT_UNIQUE[status]}`, FAILURE);
    return solution;
  }
  const [fault] = check(puzzle);
  if (fault === undefined) return stated;
  const readable = fault.rule !== "solution";
  complain(`${place}: its solution is wrong: ${fault.message}`, readable ? FAILURE : BAD_INPUT);
  return readable ? stated : undefined;
}

/** The puzzle as it is to be drawn, or undefined once the reason why it cannot be has been reported. */
function prepared(source: Source, options: DrawOptions): Puzzle | undefined {
  let ready: Puzzle | undefined;
  const { message, status } = reportOn(source, options, (puzzle) => {
    if (options.solution || options.key) {
      const solution = solutionOf(puzzle, placeOf(source), options);
      ready = solution && (options.key ? withSolution(puzzle, solution) : puzzle.withDetails({ solution }));
    } else ready = puzzle;
    return { output: "", status: SUCCESS };
  });
  if (message !== undefined) complain(message, status);
  return ready;
}

function nameOf({ genre, details }: Puzzle): string {
  return [genre.name, details.title ?? details.id].filter((part) => part !== undefined).join(": ");
}

/** One at a time, so that a long PDF never holds more than one. */
function* picturesOf(puzzles: readonly Puzzle[], options: DrawOptions): Generator<Picture> {
  for (const puzzle of puzzles) {
    const solution = options.solution ? puzzle.details.solution : undefined;
    const scene = sceneOf(puzzle, { solution, aids: options.aids, examples: options.examples && !solution });
    yield puzzles.length > 1 || options.paper !== undefined ? captioned(scene, nameOf(puzzle)) : scene;
  }
}

async function contentOf(
  puzzles: readonly Puzzle[],
  ending: string,
  options: DrawOptions,
): Promise<string | Uint8Array> {
  const pictures = picturesOf(puzzles, options);
  const common = {
    cellSize: options.cell,
    title: puzzles.length === 1 ? nameOf(puzzles[0]) : `${puzzles.length} puzzles`,
  };
  if (ending === ".svg") return toSvg(arranged([...pictures]), common);

  const { missingFromPicture } = await import("../render/fonts.node.js");
  const missing = new Set<string>();
  function* checked(): Generator<Picture> {
    for (const picture of pictures) {
      for (const sign of missingFromPicture(picture)) missing.add(sign);
      yield picture;
    }
  }
  const content =
    ending === ".pdf"
      ? await (await import("../render/pages.node.js")).toPdf(checked(), { ...common, paper: options.paper })
      : await (await import("../render/png.node.js")).toPng(arranged([...checked()]), common);
  if (missing.size > 0) {
    complain(
      `${options.out}: the font lacks ${[...missing].join(" ")}, so boxes stand there. SVG uses the viewer's fonts.`,
      FAILURE,
    );
  }
  return content;
}

export async function draw(inputs: readonly string[], options: DrawOptions): Promise<void> {
  const { out } = options;
  const ending = extname(out).toLowerCase();
  if (!ENDINGS.includes(ending)) throw new UsageError(`${out}: the name must end in .svg, .png or .pdf`);
  if (options.paper !== undefined && ending !== ".pdf") throw new UsageError("--paper is only for a PDF");
  const sources: Source[] = [];
  for await (const lot of readInputs(inputs, options.genre)) {
    for (const source of lot) sources.push(source);
    if (ending !== ".pdf" && sources.length > MOST_ON_A_SHEET) {
      throw new UsageError(`${out}: one sheet holds at most ${MOST_ON_A_SHEET} puzzles. A PDF holds any number.`);
    }
  }
  const puzzles = sources.flatMap((source) => prepared(source, options) ?? []);
  if (puzzles.length === 0) return complain(`${out} was not written: there is nothing to draw`, FAILURE);
  try {
    await writeWhole(out, await contentOf(puzzles, ending, options));
  } catch (error) {
    throw error instanceof DrawError ? new UsageError(`${out}: ${error.message}`) : error;
  }
}
