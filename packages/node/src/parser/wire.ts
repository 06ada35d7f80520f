import type { Root } from "mdast";
import { materializeMdastTree, MdastReader } from "satteri";

/** Decodes the tree that satteri's binary returns. */
export const treeFromWire = (wire: Uint8Array): Root => materializeMdastTree(new MdastReader(wire)) as Root;
