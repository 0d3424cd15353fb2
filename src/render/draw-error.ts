/** A picture cannot be written as it was asked for. The message says what to do instead. */
export class DrawError extends Error {
  override readonly name = "DrawError";
}
