import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Deduction } from "../../explain/types.js";
import { type Diagram, linkByLink, wholeStep } from "../../render/argument/diagram.js";
import { fillingsCaption } from "../../render/argument/fillings.js";
import type { Overlay } from "../../render/argument/painter.js";
import type { Standing } from "../../render/argument/standing.js";
import { Button } from "../studio/parts.js";
import type { Illustrator } from "./illustrator.js";

/** A grid that arguments are drawn on, as it stands now. */
export interface Canvas {
  readonly illustrator: Illustrator;
  readonly standing: Standing;
  show(overlay: Overlay | undefined): void;
}

/** Keeps a diagram on the grid for as long as it is on the page itself, where it shows the ways that fit. */
export function Illustration({ canvas, diagram }: { canvas: Canvas; diagram: Diagram }): VNode | null {
  const { illustrator, standing, show } = canvas;
  useLayoutEffect(() => {
    show(illustrator.overlay(standing, diagram));
    return () => show(undefined);
  }, [canvas, diagram]);
  const figures = useMemo(() => illustrator.figures(standing.marks, diagram), [canvas, diagram]);
  if (figures.length === 0) return null;
  return (
    <figure class="fillings">
      <figcaption>{fillingsCaption(diagram)}</figcaption>
      <div class="figures" dangerouslySetInnerHTML={{ __html: figures.join("") }} />
    </figure>
  );
}

/** A step in words and on the grid. A what-if opens on the whole of it, and can be followed link by link. */
export function Argument({ canvas, step }: { canvas: Canvas; step: Deduction }): VNode {
  const diagrams = useMemo(() => [wholeStep(step), ...linkByLink(step)], [step]);
  const [place, setPlace] = useState({ step, at: 0 });
  const at = place.step === step ? place.at : 0;
  const goTo = (to: number): void => setPlace({ step, at: (to + diagrams.length) % diagrams.length });
  const { whatIf } = step;
  const links = whatIf ? [whatIf.text, ...whatIf.chain.map((link) => link.text)] : [];
  const onwards = at === 0 ? "Follow it" : at === links.length ? "Conclude" : "And then?";
  return (
    <div class="argument">
      <p aria-current={at === 0 ? "step" : undefined}>{step.text}</p>
      {whatIf && (
        <>
          <div class="row">
            <Button label="Previous link" disabled={at === 0} onClick={() => goTo(at - 1)}>
              ‹
            </Button>
            <Button onClick={() => goTo(at + 1)}>{onwards}</Button>
          </div>
          <ul>
            {links.map((text, index) => (
              <li key={`${index} ${text}`} aria-current={at === index + 1 ? "step" : undefined}>
                {index > 0 && <b>{index}. </b>}
                {text}
              </li>
            ))}
          </ul>
        </>
      )}
      <Illustration canvas={canvas} diagram={diagrams[at]} />
    </div>
  );
}
