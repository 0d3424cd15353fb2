import { numbers } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { BLOCKED } from "../../../codecs/regions.js";
import { cells } from "../../../codecs/sections.js";

export const puzzlink: Codec = {
  names: ["walllogic"],
  refusesZero: true,
  sections: [cells(numbers(1, { "+": BLOCKED }))],
};
