// The editor of a plan and its templates.

import { download, element, part } from "../../dom.ts";
import { startDownload } from "../asking.ts";
import { enable, onClick, reveal, sentence, show } from "../controls.ts";
import type { HeldFile, TextFile } from "../engine/jobs.ts";
import { EXAMPLES } from "../examples.ts";
import { isPlan, lastStep, pathOf } from "../names.ts";
import { pick } from "../picking.ts";
import { withOtherPlan, withoutFile } from "../plan-files.ts";
import { current, follow, problemOf, type State, update } from "../state.ts";
import { withNewTemplate, withPlan } from "../work.ts";

const PLAIN_ROOM = "#########\n#.......#\n#..#.#..#\n#.......#\n#..#.#..#\n#.......#\n#########\n";

/** The lines past these share one number, since a million would freeze the page. */
const MOST_LINES = 10_000;

const files = part<HTMLSelectElement>("plan-files");
const editor = part<HTMLTextAreaElement>("text");
const lines = part("lines");
const preview = part<HTMLImageElement>("image-file");
let previewed: HeldFile | undefined;
/** The file whose copy lies behind the editor. */
let numbered: TextFile | undefined;

function openFile({ plan, editing }: State): TextFile {
  return plan.folder.find(({ name }) => name === editing) ?? plan.plan;
}

function openImage({ plan, editing }: State): HeldFile | undefined {
  return plan.images?.find(({ name }) => name === editing);
}

function typed(state: State): Partial<State> {
  const open = openFile(state);
  const changed = (file: TextFile): TextFile =>
    file === open ? { ...file, text: editor.value } : file;
  const { plan, folder } = state.plan;
  return { plan: { ...state.plan, plan: changed(plan), folder: folder.map(changed) } };
}

function showFile(state: State): void {
  const { plan, folder, images = [] } = state.plan;
  const [open, image] = [openFile(state), openImage(state)];
  files.replaceChildren(
    ...[plan, ...folder, ...images].map((it) => new Option(pathOf(it), it.name)),
  );
  files.value = (image ?? open).name;
  reveal("remove-template", image || open !== plan);
  reveal("use-plan", open !== plan && isPlan(open));
  reveal("page", !image);
  reveal("image-file", image);
  if (image && image !== previewed) {
    previewed = image;
    URL.revokeObjectURL(preview.src);
    preview.src = URL.createObjectURL(new Blob([image.bytes]));
    preview.alt = pathOf(image);
  }
  part("editor").classList.toggle("unwrapped", open !== plan);
  show(editor, open.text);
}

/** A copy of the text lies unseen behind the editor, and wraps as that does. It has the numbers. */
function showLines(state: State): void {
  if (state.tab !== "plan") return;
  const [file, problem] = [openFile(state), problemOf(state)];
  if (file !== numbered) number(editor.value.split("\n"));
  numbered = file;
  lines.querySelector(".wrong")?.classList.remove("wrong");
  if (problem?.file === file.name) lines.children[(problem.line ?? 0) - 1]?.classList.add("wrong");
}

function number(texts: string[]): void {
  const rest = texts.length > MOST_LINES ? [texts.slice(MOST_LINES).join("\n")] : [];
  const all = new DocumentFragment();
  for (const text of [...texts.slice(0, MOST_LINES), ...rest]) all.append(element("div", "", text));
  lines.replaceChildren(all);
}

function goToLine(): void {
  const problem = problemOf(current());
  update({ editing: problem?.file ?? undefined });
  const [texts, index] = [editor.value.split("\n"), (problem?.line ?? 1) - 1];
  const start = texts.slice(0, index).reduce((sum, text) => sum + text.length + 1, 0);
  editor.setSelectionRange(start, start);
  editor.focus({ preventScroll: true });
  lines.children[index]?.scrollIntoView({ block: "center", inline: "start" });
}

/** With templates it is a zip file, laid out as the command wants it. */
function savePlan(): void {
  const { plan } = current();
  if (plan.folder.length || plan.images?.length) startDownload({ task: "save", plan });
  else download(lastStep(plan.plan), plan.plan.text);
}

function startButton(name: string, change: (state: State) => Partial<State>): HTMLButtonElement {
  const button = Object.assign(element("button", "", sentence(name)), { type: "button" });
  button.addEventListener("click", () => update({ ...change(current()), editing: undefined }));
  return button;
}

export function planPanel(): void {
  editor.addEventListener("input", () => update(typed(current())));
  // It can scroll for a moment before the copy behind it has grown.
  editor.addEventListener("scroll", () => editor.scrollTo(0, 0));
  files.addEventListener("input", () => update({ editing: files.value }));
  part("show-line").addEventListener("click", goToLine);
  part("add-templates").addEventListener("click", () => pick("template"));
  part("add-folder").addEventListener("click", () => pick("template", "folder"));
  part("save-plan").addEventListener("click", savePlan);
  onClick("new-template", (state) => withNewTemplate(state, PLAIN_ROOM));
  onClick("remove-template", (state) =>
    withPlan(state, withoutFile(state.plan, openImage(state) ?? openFile(state))),
  );
  onClick("use-plan", (state) => ({
    plan: withOtherPlan(state.plan, openFile(state)),
    editing: undefined,
  }));
  // They go round, so that this loses none either.
  onClick("earlier-plan", ({ plan, earlierPlans }) => ({
    plan: earlierPlans.at(-1) ?? plan,
    earlierPlans: [plan, ...earlierPlans.slice(0, -1)],
  }));
  part("examples").append(
    ...Object.entries(EXAMPLES).map(([name, plan]) =>
      startButton(name, (it) => ({ ...withPlan(it, plan), floor: "" })),
    ),
    startButton("quest", ({ seed }) => ({
      opening: { quest: { seed, mode: "explore", options: [["generator", "quest"]] } },
    })),
  );

  follow(["plan", "editing"], showFile);
  follow(["plan", "editing", "answer", "tab"], showLines);
  follow(["earlierPlans"], ({ earlierPlans }) => enable("earlier-plan", earlierPlans.length));
}
