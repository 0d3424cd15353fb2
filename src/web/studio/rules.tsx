import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { exampleOf } from "../../format/read.js";
import type { Genre } from "../../puzzle/genre.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { Drawing } from "./parts.js";

export function RuleList({ genre }: { genre: Genre }): VNode {
  return (
    <>
      <p>{genre.task}</p>
      <ul class="rules">{genre.rules.map(({ id, text }) => text && <li key={id}>{text}</li>)}</ul>
    </>
  );
}

export function SolvedPair({ puzzle, showsKey }: { puzzle: Puzzle; showsKey?: boolean }): VNode {
  const { solution } = puzzle.details;
  const options = { puzzle, aids: false, ...(!showsKey && { keyMarks: {} }) };
  return (
    <div class="pair">
      <Drawing {...options} label="An example" />
      {solution && <Drawing {...options} solution={solution} label="The example's solution" />}
    </div>
  );
}

export function Example({ genre }: { genre: Genre }): VNode | null {
  const example = useMemo(() => genre.example && exampleOf(genre), [genre]);
  return example ? <SolvedPair puzzle={example} /> : null;
}
