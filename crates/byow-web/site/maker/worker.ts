// Makes worlds away from the page, which a large one would hold up for seconds.

import { zipSync } from "fflate";
import init, { sheetPng, Workpiece } from "../../generated/site/byow.js";
import moduleUrl from "../../generated/site/byow_bg.wasm?url";
import { messageOf } from "../message.ts";
import type { Answers, Facts, Job, Reply } from "./jobs.ts";

const TILESET = "byow-tiles.png";

const ready = init({ module_or_path: moduleUrl });

function png(bytes: Uint8Array): Blob {
  return new Blob([bytes.slice()], { type: "image/png" });
}

/** A Tiled map comes in a zip file with its tileset, whose name a browser might otherwise change. */
function exported(piece: Workpiece, stem: string, format: string): File {
  const name = `${stem}.${format === "text" ? "txt" : format}`;
  const bytes = piece.export(format, TILESET);
  if (format !== "tmx" && format !== "tmj") return new File([bytes.slice()], name);
  return new File([zipSync({ [name]: bytes, [TILESET]: sheetPng() }).slice()], `${name}.zip`);
}

function answer({ task, recipe, format = "" }: Job): Answers[keyof Answers] {
  const { seed, options, chase, route } = recipe;
  const piece = new Workpiece(seed, JSON.stringify(options), chase, route);
  try {
    const facts: Facts = JSON.parse(piece.facts());
    if (task === "preview") return { facts, png: png(piece.preview()) };
    if (task === "export")
      return exported(piece, `${chase ? "chase" : "world"}-${facts.seed}`, format);
    return piece.phases().map((phase) => ({ caption: phase.caption, png: png(phase.png) }));
  } finally {
    piece.free();
  }
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  let reply: Reply;
  try {
    await ready;
    reply = { answer: answer(data) };
  } catch (thrown) {
    const trapped = thrown instanceof WebAssembly.RuntimeError;
    reply = {
      error: trapped ? "the browser ran out of memory; try a smaller size" : messageOf(thrown),
    };
  }
  postMessage(reply);
});
