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
  const filesAt = (part: string): WholePlan["folder"] =>
    Object.entries(TEXTS)
      .filter(([path]) => path.includes(`/plans/${part}`))
      .map(([path, text]) => ({ name: path.slice(path.lastIndexOf("/") + 1), text }));
  const [plan] = filesAt(`${name}.toml`);
  if (!plan) throw new Error(`there is no example ${name}`);
  return { plan, folder: filesAt(`${name}/`) };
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

export const EXAMPLES: Record<"painted" | "small" | "crypt" | "keep" | "mine", WholePlan> = {
  painted: starter(),
  small: { plan: { name: "plan.toml", text: SMALL }, folder: [] },
  crypt: example("crypt"),
  keep: example("keep"),
  mine: example("mine"),
};
