// Scores one player from the story of a contest, as docs/scoring.md and docs/server.md word the rules. It shares no code
// with the server. Times are in whole seconds, and repairs that were undone are not in the story.

/** The puzzles as the story leaves them: their right keys, and since when keys are meant for them. */
function puzzlesAfter(round, story, name) {
  const puzzles = round.puzzles.map(({ points, key }) => ({ points, keys: [key], since: 0, isVoid: false }));
  story.forEach((event, index) => {
    const puzzle = puzzles[event.puzzle - 1];
    if (event.type === "void") puzzle.isVoid = true;
    if (event.type === "accept" && (event.player ?? name) === name) puzzle.keys.push(event.key);
    if (event.type !== "replace") return;
    if (!event.keep) Object.assign(puzzle, { keys: [], since: index });
    if (event.wasVoid) puzzle.voidUntil = event.at;
    puzzle.keys.push(event.key);
  });
  return puzzles;
}

/** Runs the player's clock through their events, and notes what it showed at each press that it allowed. */
function runClock(round, events) {
  let ends = events[0].at + round.minutes * 60;
  let allowance = round.minutes * 60;
  const presses = [];
  /** How far the player has got on their clock: to their last press, or to where it last stood still. */
  let reached = 0;
  let resumedAt = 0;
  for (const event of events.slice(1)) {
    if (event.type === "time") {
      if (event.at > ends) {
        resumedAt = Math.max(allowance, reached);
        for (const press of presses) press.shows = Math.min(press.shows, resumedAt);
        [ends, reached] = [event.at - (resumedAt - allowance), resumedAt];
      }
      ends += event.minutes * 60;
      allowance += event.minutes * 60;
    } else if (event.at < ends + (round.extra?.minutes ?? 0) * 60) {
      reached = allowance - (ends - event.at);
      presses.push({ ...event, shows: reached });
    } else reached = resumedAt;
  }
  return { presses, ends, allowance };
}

/** Goes through the presses, and gives the sheet as it stands after them. */
function sheetAfter(round, puzzles, presses) {
  const sheet = { boxes: puzzles.map(() => ({ key: "", tried: new Set() })), changedAt: 0 };
  for (const press of presses) {
    if (press.type === "claim") {
      if (sheet.claim === undefined) sheet.lastMove = sheet.claim = press;
      continue;
    }
    const [puzzle, box] = [puzzles[press.puzzle - 1], sheet.boxes[press.puzzle - 1]];
    if (puzzle.isVoid || press.index < puzzle.since || press.key === box.key || (round.instant && box.isRight))
      continue;
    Object.assign(box, { key: press.key, isRight: puzzle.keys.includes(press.key), shows: press.shows });
    if (box.key !== "" && !box.isRight) box.tried.add(box.key);
    Object.assign(sheet, { changedAt: press.shows, claim: undefined, lastMove: press });
  }
  return sheet;
}

function worthAt(round, puzzles, presses, end, shows) {
  const { boxes, changedAt, claim } = sheetAfter(
    round,
    puzzles,
    presses.filter((press) => press.shows <= shows),
  );
  const share = ({ tried }) => (round.instant && tried.size > 0 ? (round.instant[tried.size - 1] ?? 0) / 100 : 1);
  const points = boxes.map((box, index) =>
    box.isRight ? puzzles[index].points * share(box) : box.key ? -round.penalty : 0,
  );
  const right = boxes.filter(({ isRight }) => isRight);
  const isComplete = right.length > 0 && boxes.every(({ isRight }, index) => isRight || puzzles[index].isVoid);
  const left = Math.max(0, end - Math.min(claim?.shows ?? Infinity, changedAt + 5 * 60));
  const bonus = isComplete ? Math.round((left * round.bonus) / 6) / 10 : 0;
  const lateCost = Math.ceil((shows - end) / 60) * (round.extra?.cost ?? 0);
  const lastRight = right.length > 0 ? Math.max(...right.map((box) => box.shows)) : undefined;
  return { total: points.reduce((sum, each) => sum + each, bonus - lateCost), bonus, lateCost, lastRight, boxes };
}

function bestValue(round, puzzles, { presses, ends, allowance }) {
  const end = allowance - Math.max(0, ends - round.closesAt);
  const moments = [end, ...presses.flatMap(({ type, shows }) => (type === "key" && shows > end ? shows : []))];
  const values = moments.map((shows) => worthAt(round, puzzles, presses, end, shows));
  return values.reduce((best, value) => (value.total > best.total + 1e-9 ? value : best));
}

/** Undefined for a player who is not ranked. */
export function referenceScore(round, story, name) {
  const own = story.map((event, index) => ({ ...event, index })).filter(({ player }) => player === name);
  const ofType = (...types) => own.filter(({ type }) => types.includes(type));
  if (ofType("start").length === 0 || ofType("disqualify").length > 0) return undefined;
  const puzzles = puzzlesAfter(round, story, name);
  const events = ofType("start", "time", "key", "claim");
  const { lastMove } = sheetAfter(round, puzzles, runClock(round, events).presses);
  const clock = runClock(
    round,
    events.filter(({ type, index }) => type === "start" || index <= lastMove?.index),
  );
  const finishedAt = lastMove?.type === "claim" ? lastMove.at : clock.ends + (round.extra?.minutes ?? 0) * 60;
  const { boxes } = bestValue(round, puzzles, clock);
  const excused = puzzles.map((puzzle, index) => ({
    ...puzzle,
    isVoid: puzzle.isVoid || (finishedAt < puzzle.voidUntil && !boxes[index].isRight),
  }));
  const { total, bonus, lateCost, lastRight } = bestValue(round, excused, clock);
  const given = ofType("points").reduce((sum, { points }) => sum + points, 0);
  return { total: Number((total + given).toFixed(6)) + 0, bonus, lateCost, lastRight };
}
