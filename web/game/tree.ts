// A game with its side lines. It knows no rules: each step comes from the engine.
import type {
  Game,
  GameData,
  Heading,
  MoveData,
  Note,
  Placement,
  Position,
  Step,
  Verdict,
} from '../engine/messages';

export function placementOf({ rules, board, side }: Placement): Placement {
  return { rules, board, side };
}

export function emptiesOf({ discs }: Position): number {
  return 64 - discs.X - discs.O;
}

export function blankHeading(): Heading {
  return { players: { X: '', O: '' }, event: '', site: '', date: '', result: null, tags: [] };
}

export class GameNode {
  /** The first is the main one. */
  readonly children: GameNode[] = [];
  readonly ply: number;
  note: Note = {};
  verdict: Verdict | null = null;

  constructor(
    readonly position: Position,
    readonly parent: GameNode | null = null,
    readonly step: Step | null = null,
  ) {
    this.ply = parent ? parent.ply + 1 : 0;
  }

  /** From the start to here. */
  get path(): GameNode[] {
    return [...(this.parent?.path ?? []), this];
  }

  /** Where the main moves lead from here. */
  get end(): GameNode {
    return this.children[0]?.end ?? this;
  }

  get isMain(): boolean {
    return !this.parent || (this.parent.children[0] === this && this.parent.isMain);
  }

  get opening(): string {
    return this.position.opening || (this.parent?.opening ?? '');
  }
}

export class GameTree {
  readonly root: GameNode;
  /** Changes with each edit. */
  version = 0;

  constructor(
    start: Position,
    public heading: Heading = blankHeading(),
  ) {
    this.root = new GameNode(start);
  }

  static from({ start, note, nodes, ...heading }: Game): GameTree {
    const tree = new GameTree(start, heading);
    tree.root.note = note;
    const made = [tree.root];
    for (const { parent, step, note } of nodes) {
      const before = made[parent + 1] ?? tree.root;
      const node = new GameNode(step.position, before, step);
      node.note = note;
      before.children.push(node);
      made.push(node);
    }
    return tree;
  }

  /** The moves up to a node, as a game of their own. */
  static lineTo(last: GameNode): GameTree {
    const [first = last, ...rest] = last.path;
    const tree = new GameTree(first.position);
    for (const { step } of rest) if (step) tree.add(tree.root.end, step);
    return tree;
  }

  /** Each parent precedes its children. */
  get nodes(): GameNode[] {
    const below = (node: GameNode): GameNode[] => [node, ...node.children.flatMap(below)];
    return below(this.root);
  }

  get mainLine(): GameNode[] {
    return this.root.end.path;
  }

  /** Finds the move, if it is there already. */
  add(parent: GameNode, step: Step): GameNode {
    const known = parent.children.find((child) => child.step?.move === step.move);
    if (known) return known;
    const node = new GameNode(step.position, parent, step);
    this.#edit(() => parent.children.push(node));
    return node;
  }

  /** Gives a way to undo it. */
  remove(node: GameNode): () => void {
    const siblings = node.parent?.children ?? [];
    const rank = siblings.indexOf(node);
    const { result } = this.heading;
    this.#edit(() => siblings.splice(rank, 1));
    return () => {
      this.#edit(() => siblings.splice(rank, 0, node));
      this.heading.result ??= result;
    };
  }

  /** Makes the line through the node the main one. */
  promote(node: GameNode): void {
    this.#edit(() => {
      for (const each of node.path) {
        const siblings = each.parent?.children;
        siblings?.unshift(...siblings.splice(siblings.indexOf(each), 1));
      }
    });
  }

  touch(): void {
    ++this.version;
  }

  data(noteOf: (node: GameNode) => Note = (node) => node.note): GameData {
    const all = this.nodes;
    const indexes = new Map(all.map((node, index) => [node, index - 1]));
    const nodes = all.flatMap((node): MoveData[] =>
      node.parent && node.step
        ? [{ parent: indexes.get(node.parent) ?? -1, move: node.step.move, note: noteOf(node) }]
        : [],
    );
    return { ...this.heading, start: placementOf(this.root.position), note: this.root.note, nodes };
  }

  /** The recorded result belongs to the recorded moves. */
  #edit(change: () => void): void {
    const { end } = this.root;
    change();
    if (this.root.end !== end) this.heading.result = null;
    this.touch();
  }
}
