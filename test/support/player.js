import { sceneOf } from "../../src/render/scene.js";
import { Cursor } from "../../src/web/play/cursor.js";
import { Game } from "../../src/web/play/game.js";
import { Gesture } from "../../src/web/play/gestures.js";
import { pressKey } from "../../src/web/play/keys.js";

/** A game with a mouse and a keyboard, but no page. */
export function player(puzzle) {
  const game = new Game(puzzle);
  const { layout } = sceneOf(puzzle);
  const cursor = new Cursor(game, layout);
  const type = (key, held = {}) => pressKey({ key, code: "", timeStamp: 0, ...held }, cursor, game.history);
  const play = ({ path, keys = [], button = "main", adds = false }) => {
    cursor.select(path[0], adds);
    const gesture = new Gesture(game, layout, path[0], button, (point) => cursor.sweep(point));
    for (const point of path) gesture.move(point);
    gesture.end();
    for (const key of keys) type(key);
    game.history.commit();
  };
  const shown = (name) =>
    game
      .marks()
      [name].map((token) => token || "_")
      .join("");
  return { game, layout, cursor, play, type, shown };
}
