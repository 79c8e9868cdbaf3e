// The diagram of the rooms and links that a seed drew.

import { part } from "../../dom.ts";
import { reveal } from "../controls.ts";
import type { Cell, Graph, GraphNode, Kit } from "../engine/jobs.ts";
import { follow, shown } from "../state.ts";
import { shape, spriteAt } from "./sprites.ts";

// In pixels.
const [COLUMN, ROW, WIDTH, HEIGHT, ICON, MARGIN] = [84, 52, 74, 26, 18, 12];
const BOWS = [0, 22, 45, 70, 100, 135, 175];
const LONGEST_NAME = 10;
/** In a larger plan, loops pass under rooms. */
const MOST_ROOMS_AVOIDED = 60;

function middleOf({ column, row }: GraphNode): Cell {
  return [column * COLUMN, row * ROW];
}

function nodeShape(kit: Kit, node: GraphNode): SVGElement {
  const [x, y] = middleOf(node);
  const letters = [...node.name];
  const name =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : node.name;
  const kinds = ["room", node.is_optional && "optional", node.is_at_fault && "fault"];
  const hasNotes = node.notes.length > 0;
  const keys = node.keys.map(({ sprite, name }, index) => {
    const at: Cell = [x + WIDTH / 2 - ICON * (0.7 + index / 2), y - HEIGHT / 2 - ICON * 0.6];
    return shape("g", {}, shape("title", {}, name), spriteAt(kit, sprite, at, ICON));
  });
  return shape(
    "g",
    { class: kinds.filter(Boolean).join(" ") },
    shape(
      "title",
      {},
      [node.name, ...node.notes, ...(node.is_optional ? ["optional"] : [])].join(", "),
    ),
    shape("rect", { x: x - WIDTH / 2, y: y - HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 7 }),
    shape("text", { x, y: hasNotes ? y - 5 : y }, name),
    shape("text", { x, y: y + 7, class: "notes" }, node.notes.join(", ")),
    ...keys,
  );
}

/** How many points of a link that bows through `middle` lie under a room. */
function hiddenPoints(nodes: GraphNode[], from: Cell, middle: Cell, to: Cell): number {
  const along = (share: number, axis: 0 | 1): number => {
    const straight = from[axis] + (to[axis] - from[axis]) * share;
    return straight + 4 * share * (1 - share) * (middle[axis] - (from[axis] + to[axis]) / 2);
  };
  const isUnder = (share: number, [x, y]: Cell): boolean =>
    Math.abs(along(share, 0) - x) < WIDTH / 2 + 5 && Math.abs(along(share, 1) - y) < HEIGHT / 2 + 5;
  const shares = Array.from({ length: 19 }, (_, index) => (index + 1) / 20);
  const rooms = nodes.map(middleOf);
  const isEnd = (room: Cell): boolean => [from, to].some((end) => String(end) === String(room));
  // Its sign is in the middle, and must not be under its own ends either.
  const hides = (room: Cell, share: number): boolean =>
    isUnder(share, room) && (share === 0.5 || !isEnd(room));
  return shares.filter((share) => rooms.some((room) => hides(room, share))).length;
}

/** A loop bows out as little as keeps it clear of the rooms. */
function middleOfLink({ nodes }: Graph, from: Cell, to: Cell, isOfTree: boolean): Cell {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down) || 1;
  const bowed = (bow: number): Cell => [
    from[0] + across / 2 + (down * bow) / length,
    from[1] + down / 2 - (across * bow) / length,
  ];
  if (isOfTree || nodes.length > MOST_ROOMS_AVOIDED) return bowed(isOfTree ? 0 : HEIGHT);
  const middles = BOWS.flatMap((bow) => [bowed(bow), bowed(-bow)]);
  const hidden = middles.map((middle) => hiddenPoints(nodes, from, middle, to));
  return middles[hidden.indexOf(Math.min(...hidden))] ?? bowed(0);
}

function edgeShapes(kit: Kit, graph: Graph, edge: Graph["edges"][number]): SVGElement[] {
  const [from, to] = edge.ends.map((id) => graph.nodes[id]);
  if (!from || !to) return [];
  const [[x1, y1], [x2, y2]] = [middleOf(from), middleOf(to)];
  const [x, y] = middleOfLink(graph, [x1, y1], [x2, y2], edge.is_of_tree);
  const control = [2 * x - (x1 + x2) / 2, 2 * y - (y1 + y2) / 2];
  const turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const ahead = edge.locks.length ? ICON / 2 + 4 : 0;
  const transform = `translate(${x} ${y}) rotate(${turn}) translate(${ahead})`;
  const locks = edge.locks.map(({ sprite, name }, index) => {
    const at: Cell = [x + ICON * (index - edge.locks.length / 2), y - ICON / 2];
    return shape("g", {}, shape("title", {}, name), spriteAt(kit, sprite, at, ICON));
  });
  const d = `M${x1},${y1}Q${control} ${x2},${y2}`;
  return [
    edge.is_secret
      ? shape("path", { d, class: "link secret" }, shape("title", {}, "secret"))
      : shape("path", { d, class: "link" }),
    ...(edge.is_one_way
      ? [shape("path", { d: "M-5,-5 6,0 -5,5z", transform, class: "arrow" })]
      : []),
    ...locks,
  ];
}

function draw(kit: Kit, graph: Graph): void {
  const { nodes, edges } = graph;
  const diagram = part("graph");
  const isAnother = diagram.dataset.start !== nodes[0]?.name;
  diagram.dataset.start = nodes[0]?.name;
  const links = shape("g", {}, ...edges.flatMap((edge) => edgeShapes(kit, graph, edge)));
  diagram.replaceChildren(links, ...nodes.map((node) => nodeShape(kit, node)));
  diagram.ariaLabel = `${nodes.length} rooms, with ${edges.length} links`;
  // A sprite's box is that of its whole sheet, so only the lines and the rooms are measured.
  const boxes = [...diagram.querySelectorAll<SVGGraphicsElement>(".link, .room > rect")].map((it) =>
    it.getBBox(),
  );
  const left = Math.min(...boxes.map(({ x }) => x)) - MARGIN;
  const top = Math.min(...boxes.map(({ y }) => y)) - MARGIN;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + MARGIN - left;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + MARGIN - top;
  diagram.setAttribute("viewBox", [left, top, width, height].join(" "));
  diagram.style.setProperty("--width", `${width}px`);
  if (isAnother)
    part("graph-box").scrollTo((diagram.clientWidth - part("graph-box").clientWidth) / 2, 0);
}

/** While a plan cannot be read, its last graph stays, dimmed. */
export function showGraph(): void {
  follow(["answer", "kit", "tab"], (state, before) => {
    const seen = shown(state)?.seen;
    const graph = seen?.sight.graph;
    reveal("graph-box", state.tab === "plan" && (graph || part("graph").hasChildNodes()));
    if (graph && state.kit && seen !== before?.answer?.seen) draw(state.kit, graph);
    part("graph-box").classList.toggle("stale", !graph);
  });
}
