import { pictureType } from "../../round/pictures.js";
import { bookletReader, type ContestVisit, puzzleViewer, resultViewer, spectator } from "../http/access.js";
import { get, type Outcome, type Route } from "../http/route.js";
import { CONTEST } from "../paths.js";
import { printedFile } from "../rounds/store.js";

function booklet(name: string) {
  return async ({ services, contest }: ContestVisit): Promise<Outcome> => ({
    file: {
      bytes: await printedFile(services, contest, name),
      type: "application/pdf",
      name: `${contest.slug}-${name}`,
    },
  });
}

function picture(folder: string) {
  return async ({ services, contest, params }: ContestVisit): Promise<Outcome> => {
    const bytes = await printedFile(services, contest, `${folder}/${params.number}`);
    return { file: { bytes, type: pictureType(bytes) ?? "image/svg+xml" } };
  };
}

export const fileRoutes: readonly Route[] = [
  get(`${CONTEST}/instructions.pdf`, spectator, booklet("instructions.pdf")),
  get(`${CONTEST}/puzzles.pdf`, bookletReader, booklet("puzzles.pdf")),
  get(`${CONTEST}/solutions.pdf`, resultViewer, booklet("solutions.pdf")),
  get(`${CONTEST}/puzzles/:number`, puzzleViewer, picture("puzzles")),
  get(`${CONTEST}/solutions/:number`, resultViewer, picture("solutions")),
];
