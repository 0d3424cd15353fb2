import { counted } from "../../../puzzle/counted.js";
import { type Argument, broken, type Finding } from "../../technique.js";
import type { LoopView } from "../loop-view.js";
import { type DooredRegion, timesInWords } from "./region.js";
import type { Itinerary } from "./routes.js";

/** A visit makes one step fewer inside a region than it has cells. */
export function byInnerSteps(view: LoopView, region: DooredRegion, { times, length }: Itinerary): Finding | undefined {
  if (length === undefined || length < times) return undefined;
  const wanted = length - times;
  const open = view.undecided(region.inner);
  const drawn = region.inner.filter((link) => view.state(link) > 0).length;
  const argue = (rest: string, so?: string): Argument => ({
    because: `the loop visits ${region.name} ${timesInWords(times)} and passes ${counted(length, "cell")} of it. That takes ${wanted === 0 ? "no step" : counted(wanted, "step")} inside it${rest}`,
    so,
    premises: view.known(region.inner),
  });
  if (drawn > wanted) return broken(() => argue(`, but it would make ${drawn}`));
  if (drawn + open.length < wanted) return broken(() => argue(`, but there would be room for ${drawn + open.length}`));
  if (drawn === wanted) {
    const rest = drawn === 0 ? "" : `, which ${drawn === 1 ? "is" : "are"} drawn`;
    const so = `no ${drawn === 0 ? "" : "other "}line joins two of its cells`;
    return { marks: view.crossed(open), argue: () => argue(rest, so) };
  }
  if (drawn + open.length > wanted) return undefined;
  return { marks: view.drawn(open), argue: () => argue(", and there is room for no more") };
}
