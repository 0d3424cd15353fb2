import type { Genre } from "../../puzzle/genre.js";
import { countShapes } from "./count-shapes.js";
import { laser } from "./laser.js";
import { yajilin } from "./yajilin.js";

export const lineGenres: readonly Genre[] = [yajilin, laser, countShapes];
