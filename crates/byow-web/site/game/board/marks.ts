// Signs drawn over the ground. Each is painted with the pen at its tile's corner, in art pixels.

import type { Mark, Position } from "../scene.ts";
import { BLUE, ORANGE, PINK, RED, VOID, WHITE } from "./colours.ts";

type Pen = CanvasRenderingContext2D;

/** `crosses` are the board's marks of danger, which may share a tile with this one. */
export function paintMark(pen: Pen, { at, kind, heading }: Mark, crosses: Mark[]): void {
  const isCrossed = crosses.some((cross) => cross.at[0] === at[0] && cross.at[1] === at[1]);
  const arrow = (colour: string): void => paintArrow(pen, colour, heading, isCrossed);
  switch (kind) {
    case "path":
      tint(pen, RED, 0.2);
      arrow(RED);
      break;
    case "intent":
      tint(pen, ORANGE, 0.16);
      arrow(ORANGE);
      break;
    case "hint":
      tint(pen, BLUE, 0.25);
      arrow(BLUE);
      break;
    case "slip":
      tint(pen, PINK, 0.3);
      corners(pen, PINK);
      arrow(PINK);
      break;
    case "route":
      pen.fillStyle = WHITE;
      pen.fillRect(7, 7, 2, 2);
      break;
    case "danger":
      tint(pen, RED, 0.35);
      corners(pen, RED);
      for (let step = 0; step < 6; step++) {
        pen.fillRect(5 + step, 5 + step, 1, 1);
        pen.fillRect(10 - step, 5 + step, 1, 1);
      }
      break;
    case "cursor":
      corners(pen, WHITE);
  }
}

/** Sets an enlarged piece off from the many small tiles under it. */
export function paintHalo(pen: Pen, colour: string): void {
  pen.beginPath();
  pen.arc(8, 8, 9.5, 0, 2 * Math.PI);
  pen.fillStyle = VOID;
  pen.strokeStyle = colour;
  pen.fill();
  pen.stroke();
}

/** The `z` of a monster that rests. */
export function paintSleep(pen: Pen): void {
  pen.fillStyle = VOID;
  pen.fillRect(10, -4, 7, 7);
  pen.fillStyle = WHITE;
  pen.fillRect(11, -3, 5, 1);
  pen.fillRect(11, 1, 5, 1);
  for (let step = 0; step < 3; step++) pen.fillRect(14 - step, step - 2, 1, 1);
}

function tint(pen: Pen, colour: string, alpha: number): void {
  pen.fillStyle = colour;
  pen.globalAlpha = alpha;
  pen.fillRect(0, 0, 16, 16);
  pen.globalAlpha = 1;
}

/** With no heading it is a square: stay here. Beside a cross it is small, at the edge where it comes in. */
function paintArrow(pen: Pen, colour: string, [dx, dy]: Position, isCrossed: boolean): void {
  pen.fillStyle = colour;
  if (dx === 0 && dy === 0) {
    pen.fillRect(6, 6, 4, 4);
    return;
  }
  pen.save();
  pen.transform(dx, dy, -dy, dx, 8, 8);
  const [base, length] = isCrossed ? [-8, 3] : [-2, 4];
  for (let step = 0; step < length; step++) {
    pen.fillRect(base + step, step - length, 1, 2 * (length - step));
  }
  pen.restore();
}

function corners(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  for (const edge of [0, 15]) {
    for (const start of [0, 12]) {
      pen.fillRect(start, edge, 4, 1);
      pen.fillRect(edge, start, 1, 4);
    }
  }
}
