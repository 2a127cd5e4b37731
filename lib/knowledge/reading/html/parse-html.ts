import { DomHandler, Parser } from "htmlparser2";
import type { Node } from "@/lib/knowledge/reading/markup";

/** Browsers have such a limit too. The parser's work grows with the depth, and the readers recurse. */
const MAX_DEPTH = 200;
/** These hold no elements, and their text must not spill out. */
const RAW = /^(?:script|style|title|textarea)$/;

class Tree extends DomHandler {
  get depth(): number {
    return this.tagStack.length;
  }
}

class ShallowParser extends Parser {
  private isFull = false;

  constructor(private readonly tree: Tree) {
    super(tree);
  }

  override onopentagname(start: number, end: number): void {
    this.isFull = this.tree.depth > MAX_DEPTH;
    super.onopentagname(start, end);
  }

  override onclosetag(start: number, end: number): void {
    this.isFull = false;
    super.onclosetag(start, end);
  }

  protected override isVoidElement(name: string): boolean {
    return super.isVoidElement(name) || (this.isFull && !RAW.test(name));
  }
}

/** An element nested too deep is left empty, and its text follows it. */
export function parseHtml(html: string): Node[] {
  const tree = new Tree();
  new ShallowParser(tree).end(html);
  return tree.root.children;
}
