import { h } from "../shared/dom.js";
import { seatFace } from "../shared/parts.js";

const STEPS = 720;
const WIDE = 1.7; // the ring's width over its height

/** Places round a squarish oval, clockwise from the top, with equal room between them. */
function places(count) {
  const power = count > 12 ? 0.62 : 0.9;
  const bend = (value) => Math.sign(value) * Math.abs(value) ** power;
  let length = 0;
  let previous = null;
  const outline = Array.from({ length: STEPS + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / STEPS;
    const point = { x: bend(Math.sin(angle)), y: -bend(Math.cos(angle)) };
    // Seats are boxes, so they clear each other by the larger of the two distances.
    if (previous)
      length += Math.max(Math.abs(point.x - previous.x) * WIDE, Math.abs(point.y - previous.y) * 1.1);
    previous = point;
    return { ...point, length };
  });
  return Array.from({ length: count }, (_, seat) =>
    outline.find((point) => point.length >= (length * seat) / count),
  );
}

export function circle(view, centre) {
  const { players } = view;
  const spots = places(players.length);
  const seat = (player, index) =>
    h(
      "li.seat",
      { "--x": spots[index].x.toFixed(3), "--y": spots[index].y.toFixed(3) },
      seatFace(view.dark ? { ...player, offline: false, marks: [] } : player),
    );
  return h(
    "div.circle",
    { class: [players.length > 10 && "crowded", players.length > 16 && "packed"] },
    h("div.centre", centre),
    h("ol", { "aria-label": "Players" }, players.map(seat)),
  );
}
