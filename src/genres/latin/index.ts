import type { Genre } from "../../puzzle/genre.js";
import { futoshiki } from "./futoshiki/futoshiki.js";
import { killerSudoku } from "./killer-sudoku/killer-sudoku.js";
import { kropki } from "./kropki/kropki.js";
import { sudoku } from "./sudoku/sudoku.js";
import { tomtom } from "./tomtom/tomtom.js";

export const latinGenres: readonly Genre[] = [sudoku, killerSudoku, tomtom, kropki, futoshiki];
