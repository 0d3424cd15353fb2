// A genre's page of techniques.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { genreNamed } from "../../format/read.js";
import { Board } from "../../puzzle/board.js";
import type { Genre } from "../../puzzle/genre.js";
import { grouped } from "../../puzzle/grouped.js";
import { Chooser } from "../studio/chooser.js";
import { useTitle } from "../studio/hooks.js";
import { learnLink } from "../studio/links.js";
import { Button, Card, Drawing, TaskStatus } from "../studio/parts.js";
import { Example, RuleList } from "../studio/rules.js";
import { restored, type StoredExample } from "./example.js";
import { Lesson, NO_EXAMPLE } from "./lesson.js";
import { useCourse } from "./load-examples.js";

/** Each with the cost at which it begins. */
const STAGES = Object.entries({ "At a glance": 0, "Everyday craft": 2, Advanced: 4, "For experts": 8 });

function Thumbnail({ example }: { example: StoredExample }): VNode {
  const board = useMemo(() => {
    const { puzzle, marks } = restored(example);
    return new Board(puzzle, marks);
  }, [example]);
  return <Drawing puzzle={board.puzzle} board={board} aids={false} keyMarks={{}} />;
}

function Techniques({ genre }: { genre: Genre }): VNode {
  const { course, task } = useCourse(genre);
  const examples = course?.examples;
  const [isChoosing, setChoosing] = useState(false);
  useTitle(`Learn ${genre.name}`);
  const stages = grouped(
    course?.techniques ?? [],
    ({ cost }) => STAGES.findLast(([, least]) => cost >= least)?.[0] ?? "",
  );
  return (
    <div class="home">
      <div class="spread">
        <h1>Learn {genre.name}</h1>
        <Button kind="primary" onClick={() => setChoosing(true)}>
          Play a puzzle
        </Button>
      </div>
      <Card>
        <details>
          <summary>The rules, with a solved example</summary>
          <div class="chooser">
            <div>
              <RuleList genre={genre} />
            </div>
            <Example genre={genre} />
          </div>
        </details>
      </Card>
      <TaskStatus task={task} />
      {course && stages.size === 0 && <p>This genre has no named techniques. Its hints argue from the rules alone.</p>}
      {[...stages].map(([stage, techniques]) => (
        <section key={stage}>
          <h2>{stage}</h2>
          <ul class="techniques">
            {techniques.map(({ id, name, text }) => (
              <li key={id}>
                <div>
                  <h3>{name}</h3>
                  <p>{text}</p>
                  {examples?.[id] && (
                    <a href={learnLink(genre, id)} aria-label={`Try it: ${name}`}>
                      Try it
                    </a>
                  )}
                  {examples && !examples[id] && <p class="muted">{NO_EXAMPLE}</p>}
                </div>
                {examples?.[id] && <Thumbnail example={examples[id]} />}
              </li>
            ))}
          </ul>
        </section>
      ))}
      {isChoosing && <Chooser genre={genre} purpose="play" onClose={() => setChoosing(false)} />}
    </div>
  );
}

export function Learn({ id, technique }: { id: string; technique: string }): VNode {
  const genre = genreNamed(id);
  return technique === "" ? <Techniques genre={genre} /> : <Lesson genre={genre} id={decodeURIComponent(technique)} />;
}
