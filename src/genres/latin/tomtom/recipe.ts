import type { Recipe, Workshop } from "../../../puzzle/recipe.js";
import { cageRecipe } from "../../../recipes/cages.js";
import { sidesFrom } from "../../../recipes/fillings.js";
import { cages, meets, type Operation, resultOf, total, totals } from "./totals.js";

/** Larger products are a chore to factor. */
const LARGEST_PRODUCT = 400;
const SHOWINGS = ["shown", "hidden"];

/** Only a pair is subtracted or divided, as in most published puzzles. A division seldom fits, so it is preferred. */
function totalsOf(numbers: readonly number[], { settings }: Workshop): string[] {
  if (numbers.length === 1) return [String(numbers[0])];
  const wanted: Operation[] = numbers.length === 2 ? ["+", "*", "-", "-", "/", "/", "/"] : ["+", "*"];
  return wanted.flatMap((operation) => {
    const result = resultOf(operation, numbers);
    return Number.isInteger(result) && result <= LARGEST_PRODUCT
      ? `${result}${settings.operations === "hidden" ? "" : operation}`
      : [];
  });
}

export const recipe: Recipe = {
  ...cageRecipe(
    {
      labels: cages,
      totals,
      sizes: ({ level }) =>
        level === "easy"
          ? [1, 2, 2, 2, 2, 3]
          : level === "hard" || level === "expert"
            ? [2, 2, 3, 3, 3, 4, 4]
            : [2, 2, 2, 3, 3, 4],
      allows: () => true,
      totalsOf,
      meets: (token, numbers) => [total.read(token) ?? []].flat().some((value) => meets(value, numbers)),
      hasGivens: () => false,
    },
    (workshop) => workshop.puzzle(),
  ),
  settings: { operations: SHOWINGS.join(" or ") },
  refuses: (order) =>
    SHOWINGS.includes(order.settings.operations ?? "shown")
      ? sidesFrom(3, 9, { square: true })(order)
      : `the setting "operations" must be ${SHOWINGS.join(" or ")}`,
};
