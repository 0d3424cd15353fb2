/** A puzzle's genre, size and clues, in a form that does not depend on its region labels or empty fields. */
export function cluesOf({ genre, grid, fields }) {
  const clues = Object.entries(fields)
    .filter(([, tokens]) => tokens.some((token) => token !== "."))
    .map(([field, tokens]) => [
      field,
      field === "regions" ? tokens.map((label) => (label === "#" ? label : tokens.indexOf(label))) : tokens,
    ]);
  return { genre: genre.id, size: [grid.width, grid.height], ...Object.fromEntries(clues) };
}
