import path from "node:path";
import { folder } from "../../../tests/support/repository.ts";
import { serverArguments } from "./launch.ts";

const OWN = "node_modules/loadlint/bin/loadlint.js";
const BUNDLED = path.join("bundled", "bin", "loadlint.js");

const argumentsFor = (folders, changes = {}) =>
  serverArguments({ folders, isTrusted: true, local: false, bundled: "bundled", ...changes });

it("runs the bundled copy where none is installed", () => {
  expect(argumentsFor([])).toEqual([BUNDLED, "lsp"]);
  expect(argumentsFor([folder({ "node_modules/loadlint/README.md": "" })])).toEqual([BUNDLED, "lsp"]);
});

it("runs the copy of the first folder that has one", () => {
  const folders = [folder(), folder({ [OWN]: "" }), folder({ [OWN]: "" })];
  expect(argumentsFor(folders)).toEqual([path.join(folders[1], OWN), "lsp"]);
});

it("runs the nearest copy above a folder", () => {
  const root = folder({ [OWN]: "", [`apps/${OWN}`]: "" });
  expect(argumentsFor([path.join(root, "apps", "web")])[0]).toBe(path.join(root, "apps", OWN));
});

it("runs neither the copy nor the config of an untrusted workspace", () => {
  expect(argumentsFor([folder({ [OWN]: "" })], { isTrusted: false })).toEqual([
    BUNDLED,
    "lsp",
    "--no-config",
  ]);
});

it("adds this machine's files when asked", () => {
  expect(argumentsFor([], { local: true })).toEqual([BUNDLED, "lsp", "--local"]);
});
