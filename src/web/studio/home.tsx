import type { VNode } from "preact";
import { Gallery, type Purpose } from "./gallery.js";
import { useTitle } from "./hooks.js";
import { Opener } from "./opener.js";
import { YourWork } from "./your-work.js";

const PITCH = {
  play: ["Choose a puzzle", "Every puzzle is made for you and proved to have one solution. Hints give their reasons."],
  learn: ["Learn a genre", "Each genre has its techniques, from the easiest on, with small examples to try."],
  set: ["Set a puzzle", "Place clues, and see after every edit whether the solution is unique."],
};

export function Home({ purpose }: { purpose: Purpose }): VNode {
  const [title, pitch] = PITCH[purpose];
  useTitle(title);
  return (
    <div class="home">
      <div class="hero">
        <div>
          <h1>{title}</h1>
          <p class="muted">{pitch}</p>
        </div>
        {purpose !== "learn" && <Opener purpose={purpose} />}
      </div>
      {purpose !== "learn" && <YourWork />}
      <Gallery purpose={purpose} />
    </div>
  );
}
