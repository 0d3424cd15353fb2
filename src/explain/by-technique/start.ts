import { type Marks, UNDECIDED } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { holding, lacking } from "../../techniques/fact.js";
import type { Note } from "../types.js";
import { Knowledge } from "./knowledge.js";

/** What is known before any step: the givens, and a player's marks and pencil notes. */
export function knowledgeAtStart(puzzle: Puzzle, marks: Marks = {}, notes: readonly Note[] = []): Knowledge {
  const knowledge = new Knowledge(puzzle);
  for (const rule of puzzle.genre.rules) {
    for (const { mark, at, token } of rule.givens?.(puzzle) ?? [])
      knowledge.add(knowledge.usualForm(holding(mark, at, token)), token === NOTHING ? "obvious" : undefined);
  }
  for (const { layer, sites, tokens } of knowledge.layers) {
    for (let site = 0; site < sites; site++) {
      if (layer.isNeverEmpty?.(puzzle, site))
        knowledge.add(knowledge.usualForm(lacking(layer, site, NOTHING)), "obvious");
      const token = marks[layer.name]?.[site] ?? UNDECIDED;
      if (token !== UNDECIDED) knowledge.add(knowledge.usualForm(holding(layer, site, token)));
    }
    for (const note of notes.filter((each) => each.layer === layer.name && tokens.length > 2)) {
      for (const token of tokens.filter((each) => !note.tokens.includes(each) && each !== layer.provisional))
        knowledge.add(knowledge.usualForm(lacking(layer, note.site, token)));
    }
  }
  return knowledge;
}
