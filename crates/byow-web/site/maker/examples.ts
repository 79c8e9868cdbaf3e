// Plans to start from: that of `byow new`, a small one, and the project's examples.

import type { WholePlan } from "./engine/jobs.ts";
import { isPlan } from "./names.ts";
import { decoded, ofFolder } from "./plan-files.ts";

const TEXTS = import.meta.glob<string>("../../../../plans/**/*.{toml,txt}", {
  query: "?raw",
  import: "default",
  eager: true,
});

const STARTER_TEXTS = import.meta.glob<string>(
  "../../../byow-formats/starter/**/*.{toml,tmx,tsx}",
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
const STARTER_IMAGES = import.meta.glob<string>("../../../byow-formats/starter/**/*.png", {
  query: "?inline",
  import: "default",
  eager: true,
});

/** These are the files of the engine's `STARTER`. New work has them before the engine has loaded. */
function starter(): WholePlan {
  const texts = Object.entries(STARTER_TEXTS).map(([name, text]) => ({ name, text }));
  const images = Object.entries(STARTER_IMAGES).map(([name, address]) =>
    decoded({ name, base64: address.slice(address.indexOf(",") + 1) }),
  );
  const plan = texts.find(isPlan);
  if (!plan) throw new Error("the starter has no plan");
  return ofFolder(plan, texts, images);
}

/** Its templates are in the folder of its own name. */
function example(name: string): WholePlan {
  const files = Object.entries(TEXTS).map(([path, text]) => ({
    name: path.slice(path.lastIndexOf("/plans/") + "/plans/".length),
    text,
  }));
  const plan = files.find((file) => file.name === `${name}.toml`);
  if (!plan) throw new Error(`there is no example ${name}`);
  return { plan, folder: files.filter((file) => file.name.startsWith(`${name}/`)) };
}

const SMALL = `start = "gate"
goal = "tomb"
links = [
  { rooms = ["gate", "hall", "library"] },
  { rooms = ["hall", "tomb"], lock = "red" },
]

[rooms]
library = { keys = ["red"] }
`;

export const EXAMPLES: Record<"painted" | "small" | "temple" | "gauntlet" | "barrow", WholePlan> = {
  painted: starter(),
  small: { plan: { name: "plan.toml", text: SMALL }, folder: [] },
  temple: example("temple"),
  gauntlet: example("gauntlet"),
  barrow: example("barrow"),
};
