// All that the page and the engine say to each other. protocol/board/ has the engine's side.

export type Rules = 'othello' | 'reversi' | 'cascade';
export type Side = 'X' | 'O';
/** Such as "f5". */
export type Square = string;
export type BySide<T> = Record<Side, T>;

/** Enough to name a position: 64 cells of `X`, `O` and `-`, from a1 to h8. */
export interface Placement {
  rules: Rules;
  board: string;
  side: Side;
}

/** Its side to move has a move, unless the game is over. */
export interface Position extends Placement {
  colours: BySide<string>;
  discs: BySide<number>;
  legal: Square[];
  /** X's, once the game is over. */
  margin: number | null;
  opening: string;
}

export interface Step {
  move: Square;
  side: Side;
  /** The move's own flips, and then each link of a chain. */
  links: { from: Square; flips: Square[] }[];
  forces_pass: boolean;
  position: Position;
}

export interface Note {
  comment?: string;
  marks?: string[];
  evaluation?: number;
  seconds?: number;
}

export interface Result {
  winner: Side | null;
  /** X's. */
  margin: number | null;
}

export interface Heading {
  players: BySide<string>;
  event: string;
  site: string;
  date: string;
  result: Result | null;
  tags: [string, string][];
}

export interface MoveData {
  /** The index of an earlier move, or -1 for the start. A parent's first move is its main one. */
  parent: number;
  move: Square;
  note: Note;
}

export interface GameData extends Heading {
  start: Placement;
  note: Note;
  nodes: MoveData[];
}

export interface Game extends GameData {
  start: Position;
  nodes: (MoveData & { step: Step })[];
}

export interface GameSummary extends Pick<Heading, 'players' | 'event' | 'date' | 'result'> {
  number: number;
  moves: number;
}

export interface Refusals {
  refused: number;
  /** The first few, each with its place and cause. */
  refusals: string[];
}

/** Scores are in discs, for the side that moves. */
export interface Value {
  move: Square;
  score: number;
  kind: 'proved' | 'estimate' | 'book';
  /** From the move itself. It may hold "pass". */
  line: string[];
}

export interface Analysis {
  /** The best first. */
  moves: Value[];
  depth: number;
  reaches_end: boolean;
  /** In percent. */
  confidence: number;
  nodes: number;
  seconds: number;
}

export interface Verdict {
  ply: number;
  side: Side;
  move: Square;
  score: number;
  best: Square;
  best_score: number;
  loss: number;
  exact: boolean;
  book?: true;
  given?: true;
  mark: '' | '?' | '??';
}

export interface PlayerReview {
  moves: number;
  best_moves: number;
  total_loss: number;
  mean_loss: number;
  worst: number[];
}

export interface Review {
  plies: Verdict[];
  summary: BySide<PlayerReview>;
  turning_point: number | null;
  outcome: string;
}

export interface PlayedMove {
  move: Square;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  mean_margin: number | null;
}

export interface Exploration {
  /** Of the whole base. */
  size: number;
  games: number;
  moves: PlayedMove[];
  latest: GameSummary[];
}

export interface Puzzle {
  position: Position;
  move: Square;
  score: number;
}

export interface About {
  version: string;
  rules: Rules;
  threads: number;
  has_base: boolean;
  /** Whether the page's address holds no secret, and works for other people. */
  is_public?: true;
}

export type Format = 'transcript' | 'obf' | 'pgn' | 'sgf' | 'ggf' | 'json' | 'svg';

/** `address` and `recent` hold their last line, and the others all of theirs. */
export type Shelf = 'address' | 'recent' | 'drills' | 'games';

type Nothing = Record<string, never>;

/** The name only labels refusals, and the rules are for records that name none. */
export interface Attached {
  name: string;
  rules: Rules;
  /** Files that the attachment holds first, which the last one needs. */
  beside?: { name: string; size: number }[];
}

export interface PuzzleTerms {
  rules: Rules;
  empties: number;
  seed: number;
  /** Boards to pass over. */
  seen: string[];
}

interface Operation<Request, Answer, Progress = never> {
  request: Request;
  answer: Answer;
  progress: Progress;
}

export interface Operations {
  about: Operation<Nothing, About>;
  /** The games of the command line. */
  given: Operation<Nothing, { name: string; text: string } | null>;
  keep: Operation<{ shelf: Shelf; line: string }, true>;
  recall: Operation<{ shelf: Shelf }, string>;

  new: Operation<{ rules: Rules }, Game>;
  play: Operation<{ position: Placement; moves: string[] }, Step[]>;
  restore: Operation<{ game: GameData }, Game>;
  list: Operation<Attached, { games: GameSummary[] } & Refusals>;
  read: Operation<Attached & { number: number }, Game>;
  write: Operation<{ game: GameData; format: Format }, { text: string; lost: string[] }>;

  explore: Operation<{ position: Placement; player: string; as: Side | '' }, Exploration | null>;
  base_game: Operation<{ number: number }, Game>;
  add_games: Operation<Attached, { added: number; known: number } & Refusals>;

  // The rest are searches, of which a page runs one at a time.
  /** With no limit it leaves the book out, and ends when all is proved. */
  analyse: Operation<
    { position: Placement; moves: number; seconds: number | null },
    Analysis,
    Analysis
  >;
  /** `seconds` is what the mover's clock shows. */
  move: Operation<
    { position: Placement; level: number; seconds: number | null; increment: number },
    Square
  >;
  review: Operation<{ game: GameData }, Review, Verdict>;
  opening: Operation<{ rules: Rules; seed: number }, Game>;
  played_puzzle: Operation<PuzzleTerms, Puzzle>;
  attached_puzzle: Operation<PuzzleTerms & Attached, Puzzle>;
  base_puzzle: Operation<PuzzleTerms & { player: string }, Puzzle>;
}

export type Reply = { progress: unknown } | { answer: unknown } | { error: string };

export const ALL_MOVES = 64;
export const SIDES: readonly Side[] = ['X', 'O'];
export const RULE_SETS: readonly Rules[] = ['othello', 'reversi', 'cascade'];
export const LONGEST_ATTACHMENT = 63 * 2 ** 20;
