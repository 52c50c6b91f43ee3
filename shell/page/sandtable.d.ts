// The module that Emscripten generates. Its functions are bound in web/exports.cpp.

export interface Module {
  start(): void;
  /** Draws a frame. Returns the milliseconds until the next is due, or -1 when nothing is moving. */
  frame(): number;
  /** Gives long work a slice of time without drawing. Returns whether there is more to do. */
  work(): boolean;
  /** Returns false when there is work that storage would not take. */
  save(): boolean;
  dropGraphics(): void;
  restoreGraphics(): void;
  typeText(text: string): void;
  eraseText(characters: number): void;
  paste(text: string): void;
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
  /** What the last frame drew. The first call turns the recording on. */
  probe(): { widgets: Record<string, number[]>; texts: string[]; inputPending: boolean };
}

export default function createModule(settings: object): Promise<Module>;
