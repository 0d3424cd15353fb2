import type { Technique } from "../../technique.js";
import { blocksLoop, closesLoop, crampsClue, type Objector, trapsClue } from "./objections.js";

/** What all the ways agree on for one side: its leg goes on or ends, it has none, or it has the clue's first or second. */
export type Agreement = "goes-on" | "ends" | "none" | "first" | "second";

export interface Lesson extends Pick<Technique, "id" | "name" | "text" | "cost"> {
  /** What it concludes from the clue alone. Without this, it applies where some way that fits the clue fails. */
  readonly finds?: Agreement;
  /** What it looks for, besides other clues on the legs. */
  readonly objectors?: readonly Objector[];
}

export const LESSONS: readonly Lesson[] = [
  {
    id: "leg-ends",
    name: "Long enough",
    text: "A leg runs straight from a clue to the next turn. Once it is as long as the clue allows, the loop turns.",
    cost: 1.1,
    finds: "ends",
  },
  {
    id: "leg-goes-on",
    name: "Not long enough",
    text: "A leg that is still too short for its clue goes straight on.",
    cost: 1.2,
    finds: "goes-on",
  },
  {
    id: "second-leg",
    name: "The second leg",
    text: "One leg of a clue tells how long the other must be. See which of the three directions can take it.",
    cost: 1.4,
    finds: "second",
  },
  {
    id: "leg-needed",
    name: "Only room this way",
    text: "See how far a leg could run from a clue in each direction. If the clue cannot be met without one of them, draw that leg as far as it must go.",
    cost: 1.6,
    finds: "first",
  },
  {
    id: "no-room-for-leg",
    name: "No room for a leg",
    text: "The loop does not leave a clue in a direction where the border or other lines allow no leg of a length that fits.",
    cost: 1.8,
    finds: "none",
  },
  {
    id: "clues-on-one-stretch",
    name: "Two clues on one stretch",
    text: "A straight stretch must suit every clue that lies on it. Rule out the legs that would reach another clue with the wrong length.",
    cost: 2.3,
  },
  {
    id: "legs-leave-dead-end",
    name: "Legs in the way",
    text: "Rule out the ways through a clue whose legs would end where they cannot turn and go on, or would shut in another line.",
    cost: 3.2,
    objectors: [blocksLoop],
  },
  {
    id: "room-for-next-clue",
    name: "Room for the next clue",
    text: "Clues that lie close together compete for room. Rule out the ways through one that would leave no way through another.",
    cost: 4,
    objectors: [blocksLoop, crampsClue],
  },
  {
    id: "legs-would-close",
    name: "Closing with two legs",
    text: "Rule out the ways through a clue whose legs would join the two ends of one line too early.",
    cost: 4.5,
    objectors: [blocksLoop, crampsClue, closesLoop],
  },
  {
    id: "two-clues-together",
    name: "Two clues together",
    text: "Take two clues that lie close together as a pair. A way through one is ruled out if every way through the other then makes a dead end or closes the loop.",
    cost: 7.5,
    objectors: [blocksLoop, crampsClue, closesLoop, trapsClue],
  },
];
