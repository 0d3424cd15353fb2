import { Board, type Marks } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { type Malformation, malformationOf } from "../../puzzle/genre.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Workshop } from "../../puzzle/recipe.js";
import type { Fault, Rule, Scope } from "../../puzzle/rule.js";

const MICROSECONDS_PER_SCOPE = 1;
const MICROSECONDS_PER_RULE_AND_CELL = 0.15;

export interface Breach {
  /** Left out if the puzzle is malformed. */
  readonly rule?: Rule;
  readonly message: string;
  readonly cells: readonly number[];
}

/** The checker, for many small questions: it asks first the rule that last said no. */
export class Judge {
  private readonly rules: Rule[];
  /** For each field, the rules that have ever turned down one of its clues. */
  private readonly critics = new Map<string, Rule[]>();
  /** For each field and token, the rules with scopes that name such clues. */
  private readonly readers = new Map<string, Rule[]>();

  constructor(private readonly workshop: Workshop) {
    this.rules = [...workshop.genre.rules];
  }

  /** What the marks break. It stops once there are more than `most`. */
  breaches(puzzle: Puzzle, marks: Marks, most = Infinity): Breach[] {
    // The rules may count on a puzzle that is well formed.
    const malformation = this.malformation(puzzle);
    if (malformation !== undefined) return [{ message: malformation.message, cells: [] }];
    const board = new Board(puzzle, marks);
    const found: Breach[] = [];
    for (const rule of this.rules) {
      const scopes = rule.scopes(puzzle);
      this.book(scopes.length);
      for (const scope of scopes) {
        const faults = rule.check(board, scope);
        if (faults === undefined) continue;
        for (const fault of [faults].flat() as Fault[]) {
          found.push(typeof fault === "string" ? { rule, message: fault, cells: scope.cells } : { rule, ...fault });
        }
        if (found.length <= most) continue;
        this.rules.unshift(...this.rules.splice(this.rules.indexOf(rule), 1));
        return found;
      }
    }
    return found;
  }

  passes(puzzle: Puzzle, marks: Marks): boolean {
    return this.breaches(puzzle, marks, 0).length === 0;
  }

  /** Whether marks that pass a puzzle still do with one clue more or another in its place. */
  admits(puzzle: Puzzle, marks: Marks, layer: ClueLayer, site: number, token: string): boolean {
    const changed = puzzle.withToken(layer, site, token);
    if (this.objects(changed, marks, layer, site)) return false;
    const [breach] = this.breaches(changed, marks, 0);
    if (breach?.rule === undefined) return breach === undefined;
    const critics = this.critics.get(layer.field) ?? [];
    if (!critics.includes(breach.rule)) this.critics.set(layer.field, [...critics, breach.rule]);
    return false;
  }

  /** A quick test that most wrong clues fail: it asks only the scopes that name the clue. */
  objects(puzzle: Puzzle, marks: Marks, { field }: ClueLayer, site: number): boolean {
    const board = new Board(puzzle, marks);
    if (this.malformation(puzzle) !== undefined) return true;
    return (this.critics.get(field) ?? []).some((rule) => this.breaksClue(board, rule, field, site));
  }

  /** Whether the scopes that name a clue are kept. Other clues may be wrong meanwhile. */
  keepsClue(puzzle: Puzzle, marks: Marks, field: string, site: number): boolean {
    const board = new Board(puzzle, marks);
    const names = (scope: Scope): boolean => scope.layer?.field === field;
    if (this.malformation(puzzle) !== undefined) return false;
    const key = `${field} ${puzzle.fields[field][site]}`;
    const readers = this.readers.get(key) ?? this.rules.filter((rule) => rule.scopes(puzzle).some(names));
    this.readers.set(key, readers);
    return !readers.some((rule) => this.breaksClue(board, rule, field, site));
  }

  private breaksClue(board: Board, rule: Rule, field: string, site: number): boolean {
    this.book(0);
    return rule
      .scopes(board.puzzle)
      .some(
        (scope) =>
          scope.site === site && scope.layer?.field === field && [rule.check(board, scope) ?? []].flat().length > 0,
      );
  }

  private malformation(puzzle: Puzzle): Malformation | undefined {
    this.book(0);
    return malformationOf(puzzle);
  }

  private book(scopes: number): void {
    const { workshop } = this;
    workshop.spend(MICROSECONDS_PER_RULE_AND_CELL * workshop.grid.size + MICROSECONDS_PER_SCOPE * scopes);
  }
}
