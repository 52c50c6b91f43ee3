// The module that Emscripten generates. Its functions are bound in web/exports.cpp.

export interface Module {
  start(): void;
  /** Draws a frame. Returns the milliseconds until the next is due, or -1 when nothing is moving. */
  frame(): number;
  /** Works for a slice if the engine is behind. Returns the milliseconds until it may next be, or -1. */
  keepUp(): number;
  /** Gives long work a slice of time without drawing. Returns whether there is more to do. */
  work(): boolean;
  /** Returns false when there is work that storage would not take. */
  save(): boolean;
  dropGraphics(): void;
  restoreGraphics(): void;
  typeText(text: string): void;
  eraseText(characters: number): void;
  paste(text: string): void;
  saveScenario(): void;
  undo(): void;
  redo(): void;
  /** These are for the Text pane's editor. Offsets count in the draft's text, or in the line that is given. */
  draftRevision(): string;
  draftText(): string;
  typeDraft(text: string): void;
  /** For a paste in place of the whole text. Returns true if it is not to be pasted. */
  pasteOverDraft(text: string): boolean;
  coloursOf(line: string): { from: number; to: number; colour: string }[];
  completeAt(offset: number): { from: number; candidates: { word: string; note: string }[] };
  helpAt(offset: number): { from: number; to: number; usage: string; summary: string } | null;
  openFile(bytes: Uint8Array): void;
  largestFile(): number;
  refuseFile(name: string, size: number): void;
  openAddress(): void;
  load(text: string): void;
  exec(line: string): void;
  /** Why the last `load` or `exec` was refused or stopped short, or ''. */
  failure(): string;
  state(): string | Error;
  /** Only begins; `work` does the rest. */
  writeLog(receive: (log: string | Error) => void): void;
  link(): string | Error;
  /** These two are for an instance in a worker. A job and its report are JSON; the report is '' if memory ran out. */
  openExperiment(scenario: string, experiment: string, language: string): void;
  playJob(job: string): string;
  /** For an instance in a worker too. It gives null if memory ran out. */
  answerOdds(request: object): object | null;
  /** What the last frame drew. The first call turns the recording on. */
  probe(): { widgets: Record<string, number[]>; texts: string[]; inputPending: boolean };
}

export default function createModule(settings: object): Promise<Module>;
