import { namedClueLook } from "../../../looks/names.js";
import { capitals, type Kind } from "../../../puzzle/kinds.js";

const wordsLook = namedClueLook("words", {
  sample: "ONE TWO",
  isStructure: true,
  // Words run one way.
  turns: ["transpose"],
  penpa: { isCaption: () => true },
});

export const word: Kind<string> = {
  look: wordsLook,
  expects: "a word of two letters or more",
  read: (token) => (/^\p{L}{2,}$/u.test(capitals(token)) ? capitals(token) : undefined),
  write: String,
};
