/** The most memory that one puzzle's model may take. */
export const MAX_MODEL_BYTES = 800 << 20;

export class ModelTooLarge extends Error {
  constructor() {
    super(`the puzzle needs a model of more than ${MAX_MODEL_BYTES >> 20} MB, which is past the limit`);
    this.name = "ModelTooLarge";
  }
}

/** Unwinds the building of a model whose time is up. */
export class OutOfTime extends Error {}
