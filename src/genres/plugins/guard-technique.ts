// Names the mistakes in a plug-in's techniques, which would otherwise show as wrong or garbled hints.

import { markSiteCount } from "../../puzzle/board.js";
import type { Genre } from "../../puzzle/genre.js";
import type { Fact } from "../../techniques/fact.js";
import type { Position } from "../../techniques/position.js";
import { type Argument, type Finding, isStockTechnique, type Technique } from "../../techniques/technique.js";
import { blaming, PluginError, shown } from "./plugin-error.js";

const TECHNIQUE_PARTS = { id: "string", name: "string", text: "string", cost: "number", find: "function" };

function expectFacts({ puzzle }: Position, facts: readonly Fact[], what: string): void {
  if (!Array.isArray(facts)) throw new TypeError(`"${what}" must be a list such as [holding(shade, cell, "#")].`);
  for (const fact of facts) {
    const layer = puzzle.genre.answer.layers.find(({ name }) => name === fact?.layer?.name);
    if (layer === undefined)
      throw new TypeError(`make each of its "${what}" with holding or lacking, on a layer of the answer.`);
    if (!Number.isInteger(fact.site) || fact.site < 0 || fact.site >= markSiteCount(puzzle, layer))
      throw new RangeError(`one of its "${what}" is at ${shown(fact.site)}, which is not on the grid.`);
    if (!layer.open && !layer.tokens(puzzle).includes(fact.token))
      throw new RangeError(`one of its "${what}" has ${shown(fact.token)}, which is no token of "${layer.name}".`);
  }
}

function checkedArgument(position: Position, argument: Argument): Argument {
  if (typeof argument?.because !== "string" || argument.because === "")
    throw new TypeError('it must give { because: "…", premises: […] }.');
  expectFacts(position, argument.premises, "premises");
  return argument;
}

/** The same technique, but it throws a `PluginError` when it goes wrong. */
export function guardedTechnique(technique: Technique, genre: Genre): Technique {
  const name = `technique ${shown(technique?.id)} of ${genre.id}`;
  for (const [part, type] of Object.entries(TECHNIQUE_PARTS)) {
    if (typeof Reflect.get(technique ?? {}, part) !== type)
      throw new PluginError(`${name} needs a ${type} called "${part}".`);
  }
  if (isStockTechnique(technique)) return technique;
  const guardedFinding = (position: Position, finding: Finding): Finding => {
    if (typeof finding?.argue !== "function")
      throw new TypeError(`it gave ${shown(finding)}. Give { marks, argue }, a list of them, or undefined.`);
    expectFacts(position, finding.marks, "marks");
    return { ...finding, argue: () => blaming(`"argue" of ${name}`, () => checkedArgument(position, finding.argue())) };
  };
  const { scopes } = technique;
  return {
    ...technique,
    ...(scopes && { scopes: (puzzle) => blaming(`"scopes" of ${name}`, () => scopes.call(technique, puzzle)) }),
    find: (position, scope) =>
      blaming(`"find" of ${name}`, () =>
        [technique.find(position, scope) ?? []].flat().map((finding) => guardedFinding(position, finding)),
      ),
  };
}
