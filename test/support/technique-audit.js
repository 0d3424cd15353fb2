import { Finder } from "../../src/explain/by-technique/finder.js";
import { isSupposition, take } from "../../src/explain/by-technique/option.js";
import { knowledgeAtStart } from "../../src/explain/by-technique/start.js";
import { factLiteral } from "../../src/explain/facts.js";
import { Progress } from "../../src/explain/progress.js";
import { Oracle } from "../../src/explain/solved.js";
import { Solver } from "../../src/sat/solver.js";
import { SolverModel } from "../../src/solve/solver-model.js";
import { holding, lacking } from "../../src/techniques/fact.js";
import { stated } from "../../src/techniques/wording.js";

const BAD_WORDS = /undefined|NaN|\[object| {2}| [.,]|\.$|^[A-Z][a-z]/;
const BUDGET = { conflicts: 20_000 };

/** A solver that holds only the givens and the rules that a technique says it rests on. It knows no technique. */
function judgeOf(puzzle, rules) {
  const model = new SolverModel(puzzle, new Solver());
  for (const rule of new Set([...rules, ...puzzle.genre.rules.filter(({ givens }) => givens !== undefined)])) {
    for (const scope of rule.scopes(puzzle)) model.post(rule, scope);
  }
  return (premises, mark) => {
    const denial = mark === undefined ? [] : [factLiteral(model, mark) ^ 1];
    return model.solver.solve([...premises.map((fact) => factLiteral(model, fact)), ...denial], BUDGET);
  };
}

/** Has a solver of its own confirm what the techniques find in positions of one puzzle, possible and impossible. */
export class TechniqueAudit {
  faults = [];
  /** The ids of the techniques, once for each finding that was confirmed. */
  confirmed = [];
  #judges = new Map();

  constructor(puzzle, random, mostPerTechnique = 12) {
    Object.assign(this, { puzzle, random, mostPerTechnique });
    const oracle = new Oracle(puzzle, new Solver(), {});
    this.solved = oracle.ask() === "sat" ? oracle.solved() : undefined;
  }

  /** The positions on the way to the solution, and from some of them a wrong turn. */
  alongThePath(wrongTurns = 0.3) {
    const progress = new Progress(this.solved, new Solver());
    const { knowledge, finder } = progress;
    for (let options = progress.options(0.5); options.length > 0; options = progress.options(0.5)) {
      this.#look(finder);
      if (isSupposition(options[0]) || this.random.chance(wrongTurns)) this.#takeWrongTurn(finder);
      for (const option of isSupposition(options[0]) ? options.slice(0, 1) : options) take(knowledge, option);
    }
  }

  /** A position as a player who guesses well might have it, and a wrong turn from it. */
  scattered(share) {
    const knowledge = knowledgeAtStart(this.puzzle);
    for (const { layer, sites, tokens } of knowledge.layers) {
      for (let site = 0; site < sites; site++) {
        const right = this.solved.tokens[layer.name][site];
        const wrong = tokens.filter((token) => token !== right && token !== layer.provisional);
        const [isMarked, isNoted] = [this.random.chance(share), this.random.chance(share)];
        if (isMarked) knowledge.add(knowledge.usualForm(holding(layer, site, right)));
        else if (isNoted && wrong.length > 1)
          knowledge.add(knowledge.usualForm(lacking(layer, site, this.random.pick(wrong))));
      }
    }
    const finder = new Finder(knowledge, this.solved.tokens);
    finder.settle();
    this.#look(finder);
    this.#takeWrongTurn(finder);
  }

  #takeWrongTurn(finder) {
    const { knowledge } = finder;
    const { moment } = knowledge;
    const wrong = knowledge.layers.flatMap(({ layer, sites }) =>
      Array.from({ length: sites }, (_, site) =>
        knowledge
          .candidates(layer, site)
          .filter((token) => token !== this.solved.tokens[layer.name][site] && token !== layer.provisional)
          .map((token) => holding(layer, site, token)),
      ).flat(),
    );
    if (wrong.length > 0) knowledge.add(knowledge.usualForm(this.random.pick(wrong)));
    for (let round = 0; round < 3; round++) {
      this.#look(finder, finder.silent);
      finder.settle({ supposing: true });
      for (const option of this.#look(finder)) if (option.cost <= 3) finder.takeIfPossible(option);
    }
    knowledge.retractTo(moment);
  }

  #look(finder, searches = [...finder.silent, ...finder.searches]) {
    return searches.flatMap((search) => {
      const options = search.all();
      const { id } = search.taught.technique;
      const isWanted = this.confirmed.filter((each) => each === id).length < this.mostPerTechnique;
      if (options.length > 0 && (isWanted || this.random.chance(0.1)))
        this.#confirm(finder.knowledge, this.random.pick(options));
      return options;
    });
  }

  #confirm(knowledge, { taught, finding }) {
    const { puzzle } = this;
    const { because, premises } = finding.argue();
    const complain = (fault) => this.faults.push(`${taught.technique.id}: "${because}": ${fault}`);
    const isListed = ({ layer, token }) => knowledge.stateOf(layer).tokens.includes(token);
    if (BAD_WORDS.test(because)) complain("its words are out of form");
    const unknown = premises.filter((premise) => !knowledge.isKnown(premise));
    if (unknown.length > 0) complain(`it is not known that ${stated(puzzle, unknown)}`);
    if (!this.#judges.has(taught)) this.#judges.set(taught, judgeOf(puzzle, taught.rules));
    // The solver has no variable for a number that is only counted. The solution judges those on every path.
    if (!premises.every(isListed)) return;
    const claims = finding.breaks
      ? [undefined]
      : finding.marks.filter((mark) => isListed(mark) && !knowledge.isKnown(mark));
    const verdicts = claims.map((mark) => this.#judges.get(taught)(premises, mark));
    const unproved = claims.filter((_, at) => verdicts[at] === "sat");
    if (unproved.length > 0) {
      const claim = finding.breaks ? "a rule breaks" : stated(puzzle, unproved);
      complain(`it does not follow that ${claim} from: ${stated(puzzle, premises) || "no premises"}`);
    } else if (!verdicts.includes("unknown")) this.confirmed.push(taught.technique.id);
  }
}
