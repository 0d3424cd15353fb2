import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Solution } from "../../puzzle/board.js";
import { withSolution } from "../../puzzle/key.js";
import { listed } from "../../puzzle/listed.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { sceneOf } from "../../render/scene.js";
import { toSvg } from "../../render/svg.js";
import { useTask } from "../studio/hooks.js";
import { playLink, unsolvedText, wholeLink } from "../studio/links.js";
import { Button, Copyable, Dialog, Note, TaskStatus } from "../studio/parts.js";
import { download } from "../view/dom.js";
import { asSentence } from "../view/words.js";

const PNG_CELL_PIXELS = 64;
/** Some browsers draw nothing on a larger canvas. */
const LONGEST_PNG_SIDE = 4096;
const FORMATS = { text: "Text", puzzlink: "puzz.link", penpa: "Penpa+" } as const;

async function pictureOf(puzzle: Puzzle, solution: Solution | undefined, type: "svg" | "png"): Promise<Blob> {
  const scene = sceneOf(puzzle, { solution });
  if (type === "svg") return new Blob([toSvg(scene)], { type: "image/svg+xml" });
  const fits = Math.floor(LONGEST_PNG_SIDE / Math.max(scene.bounds.width, scene.bounds.height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(toSvg(scene, { cellSize: Math.min(PNG_CELL_PIXELS, fits) }))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

interface Props {
  readonly puzzle: Puzzle;
  /** Given only if it is proved to be the only one. */
  readonly solution?: Solution;
  /** The texts that were typed and are not in the puzzle. */
  readonly unused: readonly string[];
  readonly onClose: () => void;
}

export function Exporter(props: Props): VNode {
  const { solution, unused, onClose } = props;
  const puzzle = solution ? withSolution(props.puzzle, solution) : props.puzzle;
  const link = playLink(puzzle);
  const shareLink = { label: "Share link", text: wholeLink(link), warnings: [] as string[] };
  const [chosen, show] = useState<typeof shareLink | undefined>(shareLink);
  const [withAnswer, setWithAnswer] = useState(false);
  const hidesAnswer = chosen?.label === FORMATS.text && !withAnswer;
  const shown = hidesAnswer ? { ...chosen, text: unsolvedText(puzzle) } : chosen;
  const task = useTask();
  const stem = (puzzle.details.title ?? puzzle.genre.id).replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60);
  const write = (format: keyof typeof FORMATS): void =>
    task.start("Writing…", async () => {
      const { exportPuzzle } = await import("../../interop/export.js");
      const warnings: string[] = [];
      show(undefined);
      const text = exportPuzzle(puzzle, format, { drop: true, warn: (warning) => warnings.push(warning) });
      show({ label: FORMATS[format], text, warnings });
    });
  const save = (type: "svg" | "png"): void =>
    task.start("Drawing…", async () => {
      const picture = await pictureOf(puzzle, withAnswer ? solution : undefined, type);
      download(`${stem}${withAnswer ? "-solution" : ""}.${type}`, picture);
    });
  const showLink = (): void => {
    task.cancel();
    show(shareLink);
  };
  return (
    <Dialog title="Share and export" onClose={onClose}>
      {solution === undefined && <Note tone="open">This puzzle is not proved to have exactly one solution.</Note>}
      {unused.length > 0 && (
        <Note tone="open">Typed, but not part of the puzzle: {listed(unused.map((text) => `“${text}”`))}.</Note>
      )}
      <fieldset class="segments" aria-label="Format">
        <Button pressed={shown?.label === shareLink.label} onClick={showLink}>
          {shareLink.label}
        </Button>
        {(Object.keys(FORMATS) as (keyof typeof FORMATS)[]).map((format) => (
          <Button key={format} pressed={shown?.label === FORMATS[format]} onClick={() => write(format)}>
            {FORMATS[format]}
          </Button>
        ))}
      </fieldset>
      {shown && <Copyable label={shown.label} text={shown.text} />}
      {shown?.warnings.map((warning) => (
        <Note key={warning} tone="open">
          {asSentence(warning)}
        </Note>
      ))}
      <TaskStatus task={task} />
      <div class="row">
        <a class="button primary" href={link}>
          Play it
        </a>
        {shown?.label === FORMATS.text && (
          <Button onClick={() => download(`${stem}.txt`, new Blob([shown.text]))}>Save text</Button>
        )}
        <Button onClick={() => save("svg")}>Save SVG</Button>
        <Button onClick={() => save("png")}>Save PNG</Button>
        {solution && (
          <label class="tick">
            <input type="checkbox" checked={withAnswer} onChange={() => setWithAnswer(!withAnswer)} />
            Solution in text and pictures
          </label>
        )}
      </div>
    </Dialog>
  );
}
