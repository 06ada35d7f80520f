import type { Nodes, Parents } from "mdast";

type Visit = (node: Nodes, ancestors: readonly Parents[]) => void;

/** Visits a tree in document order. It does not recurse, so no depth overflows the stack. */
export function walkTree(top: Nodes, enter: Visit, exit?: Visit): void {
  const ancestors: Parents[] = [];
  const nextChild: number[] = [];
  for (let node: Nodes | undefined = top; node || ancestors.length > 0;) {
    if (node) {
      enter(node, ancestors);
      if ("children" in node) {
        ancestors.push(node);
        nextChild.push(0);
      } else exit?.(node, ancestors);
    } else {
      const finished = ancestors.pop();
      nextChild.pop();
      if (finished) exit?.(finished, ancestors);
    }
    const depth = ancestors.length - 1;
    if (depth < 0) return;
    const index = nextChild[depth] ?? 0;
    nextChild[depth] = index + 1;
    node = ancestors[depth]?.children[index];
  }
}

export const startOf = (node: Nodes): number => node.position?.start.offset ?? 0;
export const endOf = (node: Nodes): number => node.position?.end.offset ?? 0;
