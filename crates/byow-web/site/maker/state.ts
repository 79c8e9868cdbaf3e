// The page's one state. All that is shown, stored or asked of the engine follows from it.

import type { Cell, Edit, Facts, Kit, Opening, Problem, Reply } from "./engine/jobs.ts";
import { freshWork, type Tab, type Work } from "./work.ts";

/** What the engine has said of one edition. */
export interface Answer extends Pick<Reply, "seen" | "phases" | "proven" | "offer"> {
  edition: number;
  tab: Tab;
  /** Those that its picture has. */
  edits: Edit[];
}

export interface State extends Work {
  /** It goes up whenever the map that is asked for changes. */
  edition: number;
  /** A link, a quest or a map that is about to become the drawing or the plan. */
  opening?: Opening;
  /** Whether this edition is just what an opening gave, and none of the maker's making. */
  isAsOpened: boolean;
  isWatching: boolean;
  /** Whether the browser's storage has taken the work. */
  isKept: boolean;

  kit?: Kit;
  /** The latest, which stays in view until the next. See `fresh`. */
  answer?: Answer;
  /** The latest that had a picture, which stays in view behind a problem. */
  pictured?: Answer;
  /** What the engine is busy with. */
  progress?: string;
  /** Why it has stopped short. */
  halt?: { problem: Problem; canRetry: boolean };
  notice: string;
  download?: { progress?: string; problem?: Problem };
  copied?: { link: string; words: string; isShown: boolean };

  /** The glyph of a brush. With none, dragging scrolls. */
  brush?: string;
  keyName: string;
  cursor?: Cell;
  /** The stroke that is being made. */
  wet?: Edit;
  /** The edits that the picture on screen has. */
  dry: Edit[];
  /** The template in the editor, or else the plan is. */
  editing?: string;
  zoom: number;
  turn: number;
  phase?: { index: number; isPlaying: boolean };
  pointed?: Cell;
}

type Listener = (state: State, before?: State) => void;

const SOURCE = [
  "tab",
  "seed",
  "floor",
  "form",
  "edits",
  "plan",
  "isPlain",
  "files",
  "reading",
  "opening",
] as const;
/** What is of one edition, and ends with it. */
const PASSING = {
  opening: undefined,
  isAsOpened: false,
  isWatching: false,
  halt: undefined,
  notice: "",
  copied: undefined,
  turn: 0,
  phase: undefined,
  pointed: undefined,
} satisfies Partial<State>;

const listeners: Listener[] = [];
let state: State = {
  ...freshWork(),
  ...PASSING,
  edition: 0,
  isKept: true,
  brush: "#",
  keyName: "red",
  dry: [],
  zoom: 1,
};
let told: State | undefined;
let isTelling = false;

export function current(): State {
  return state;
}

export function update(change: Partial<State>): void {
  const isNew = SOURCE.some((name) => name in change && change[name] !== state[name]);
  // The last picture stays behind a problem only if it is of the same work.
  const isOtherFile = change.reading && change.reading.name !== state.reading.name;
  const isOther = isOtherFile || (change.opening && "link" in change.opening);
  const gone = isOther && { answer: undefined, pictured: undefined };
  const view = change.tab && change.tab !== state.tab ? { zoom: 1, cursor: undefined } : {};
  state = {
    ...state,
    ...(isNew && { ...PASSING, edition: state.edition + 1 }),
    ...view,
    ...gone,
    ...change,
  };
  // A listener may itself update, and is then told of that after all have heard of this.
  if (isTelling) return;
  isTelling = true;
  try {
    while (told !== state) {
      const [before, now] = [told, state];
      told = now;
      for (const listener of listeners) listener(now, before);
    }
  } finally {
    isTelling = false;
  }
}

/** Nothing stays in view of the work that this takes the place of. */
export function takeUp(work: Work, change: Partial<State>): void {
  const gone = { answer: undefined, pictured: undefined, editing: undefined, wet: undefined };
  update({ ...work, ...gone, zoom: 1, ...change });
}

/** Calls `listener` at the first update, and then whenever one of these fields has changed. */
export function follow(names: (keyof State)[], listener: Listener): void {
  listeners.push((now, before) => {
    if (!before || names.some((name) => now[name] !== before[name])) listener(now, before);
  });
}

/** The answer, if it is of what is asked for now. Nothing is played, shared or blamed by another. */
export function fresh({ answer, edition }: State): Answer | undefined {
  return answer?.edition === edition ? answer : undefined;
}

/** The answer to show, which may be a moment old. */
export function shown({ answer, tab, halt, edition }: State): Answer | undefined {
  return answer?.tab === tab && (!halt || answer.edition === edition) ? answer : undefined;
}

export function factsOf(answer: Answer | undefined): Facts | undefined {
  return answer?.seen?.sight.facts ?? undefined;
}

export function problemOf(state: State): Problem | undefined {
  return state.halt?.problem ?? shown(state)?.seen?.sight.problem ?? undefined;
}

export function problemSaying(message: string): Problem {
  return { message, field: null, file: null, line: null };
}
