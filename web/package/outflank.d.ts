export type Rules = 'othello' | 'reversi' | 'cascade';
/** X moves first. */
export type Side = 'X' | 'O';
/** A square such as "f5", or "pass". */
export type Move = string;
/** One game or position, in any format that the command line reads. */
export type Input = string | Uint8Array;
export type Format = 'transcript' | 'obf' | 'pgn' | 'sgf' | 'ggf' | 'json' | 'svg';

export interface EngineOptions {
  /** For inputs that name none. By default `othello`. */
  rules?: Rules;
  /** By default all cores. A page that is not cross-origin isolated always has one. */
  threads?: number;
  /** The table's size in MiB. By default 64. */
  hash?: number;
  /** Whether `chooseMove` and `review` use the opening book. By default they do. */
  book?: boolean;
  /** Fixes every random choice. */
  seed?: number;
  /** Called while a rule set's weights load, with sizes in bytes. */
  onDownload?: (download: { rules: Rules; loaded: number; total: number }) => void;
}

export interface CallOptions {
  /** In place of the engine's. */
  rules?: Rules;
  /** An abort rejects the call and stops its search. */
  signal?: AbortSignal;
}

/** The first that is reached ends a search. */
export interface Limits {
  depth?: number;
  /** For each position. */
  seconds?: number;
  nodes?: number;
  /** From 1 to 20. */
  level?: number;
}

export interface SearchOptions extends CallOptions {
  /** How many of the best moves get a score. By default one. */
  best?: number;
  /** Called after each pass of the search. */
  onProgress?: (result: Result) => void;
}

/** Scores are final disc margins, for the side to move. */
export interface Result {
  board: string;
  side: Side;
  empties: number;
  /** Null if the game is over, and at depth 0. */
  move: Move | null;
  score: number;
  /** Whether the score is proved. */
  exact: boolean;
  /** What is proved of a score that is not exact, if anything is. */
  lower?: number;
  upper?: number;
  /** These two describe a search that is not exact. The confidence is in percent. */
  depth?: number;
  confidence?: number;
  pv: Move[];
  /** The best first. */
  moves: { move: Move; score: number; lower?: number; upper?: number }[];
  nodes: number;
  seconds: number;
}

export interface Position {
  rules: Rules;
  /** 64 cells of `X`, `O` and `-`, from a1 to h8. */
  board: string;
  side: Side;
  discs: Record<Side, number>;
  /** Empty if the side to move must pass, or the game is over. */
  legal: Move[];
  /** X's, once the game is over. */
  margin: number | null;
  /** Its name, or else empty. */
  opening: string;
}

export interface Verdict {
  ply: number;
  side: Side;
  move: Move;
  score: number;
  best: Move;
  best_score: number;
  loss: number;
  exact: boolean;
  book?: true;
  given?: true;
}

export interface PlayerReview {
  moves: number;
  best_moves: number;
  total_loss: number;
  mean_loss: number;
  /** The plies of up to three mistakes, the worst first. */
  worst: number[];
}

export interface Review {
  rules: Rules;
  transcript: string;
  opening: string | null;
  plies: Verdict[];
  summary: Record<Side, PlayerReview>;
  turning_point: number | null;
}

/** Searches run one after another. `position` and `convert` do not wait for them. */
export interface Engine {
  readonly threads: number;
  /** The exact score. With `winLossDraw` it is 1, 0 or -1, which is faster. */
  solve(input: Input, options?: SearchOptions & { winLossDraw?: boolean }): Promise<Result>;
  /** With no limit it takes about a second. */
  search(input: Input, options?: SearchOptions & Limits): Promise<Result>;
  /** As in a game. `clock` is the seconds that the mover has left for all of it. */
  chooseMove(input: Input, options?: CallOptions & Limits & { clock?: number }): Promise<Move>;
  /** Judges each move of a game. Progress runs from 0 to 1. */
  review(
    input: Input,
    options?: CallOptions & Limits & { onProgress?: (share: number) => void },
  ): Promise<Review>;
  /** The end of the input, or else the start, after any `moves`. An illegal one rejects. */
  position(input?: Input, options?: CallOptions & { moves?: Move[] }): Promise<Position>;
  convert(input: Input, format: Format, options?: CallOptions): Promise<string>;
  /** The workload of `outflank bench`, on one thread. `nodes` is its signature. */
  bench(): Promise<{ cpu: string; nodes: number; seconds: number }>;
  /** Frees the workers and their memory, and rejects all calls. */
  close(): void;
}

/** Resolves once the weights of its rules have loaded. */
export function createEngine(options?: EngineOptions): Promise<Engine>;
