import { isSavedHistory } from "../play/history.js";
import type { Paper, Sitting } from "../practise/sitting.js";
import { loadStored, store } from "../view/storage.js";
import { freshId, Saves } from "./save.js";

const CURRENT_KEY = "gridwright current round";
/** In a link, stands for the round whose keys have no id. */
const NO_ID = "0";

// A paper is large and never changes, so it is stored apart from its sitting, under the same name.
export const papers = new Saves<Paper>("gridwright round", (record) => {
  const { title, notes, minutes, scoring, entries, pictures, warnings } = record;
  const paper = { title, notes, minutes, scoring, entries, pictures, ...(warnings && { warnings }) };
  return Array.isArray(entries) ? (paper as Paper) : undefined;
});

export const sittings = new Saves<Sitting>("gridwright sitting", (record) => {
  const { startedAt, finished, submissions, grids = {}, typed } = record;
  const isSound = Array.isArray(submissions) && Object.values(grids ?? [null]).every(isSavedHistory);
  return isSound ? { startedAt, finished, submissions, grids, typed } : undefined;
});

export function roundLink(id: string): string {
  return `#/practise/${id || NO_ID}`;
}

export function roundOfLink(lastPart: string): string {
  return lastPart === NO_ID ? "" : lastPart;
}

/** The round that Practise opens with, if any. */
export function currentRound(): string | undefined {
  const id = loadStored(CURRENT_KEY) ?? "";
  return typeof id === "string" && papers.at(id).read() ? id : undefined;
}

export function setCurrentRound(id: string | undefined): void {
  store(CURRENT_KEY, id ?? false);
}

/** Stores a new round, and gives the fragment that opens it. */
export function startRound(paper: Paper): string {
  const id = freshId();
  setCurrentRound(id);
  papers.at(id).update(() => paper);
  return roundLink(id);
}

export function removeRound(id: string): void {
  papers.at(id).remove();
  sittings.at(id).remove();
}
