import fs from "node:fs";
import path from "node:path";
import { vi } from "vitest";
import { contents, folder, isWindows, read, write } from "../../../../tests/support/repository.ts";
import { writeChanges } from "./write-changes.ts";

const BEFORE = { "AGENTS.md": "one\ntwo\nthree\n", "web/AGENTS.md": "four\nfive is a long line\n" };
const AFTER = {
  "AGENTS.md": "one\n",
  "web/AGENTS.md": "four\ntwo\n",
  "docs/agents/rest.md": "three\nfive is a long line\n",
};
const changes = Object.entries(AFTER).map(([name, after]) => ({
  path: name,
  before: name in BEFORE ? Buffer.from(BEFORE[name]) : null,
  after,
}));

const WRITING_CALLS = ["openSync", "writeFileSync", "fchmodSync", "fsyncSync", "mkdirSync", "renameSync"];

/** Writes the changes while the calls that `fails` picks by number meet a full disk. Gives the error and the count. */
function writeOnFailingDisk(root, fails) {
  let calls = 0;
  for (const name of WRITING_CALLS) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (fails(calls++)) throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
      return real(...args);
    });
  }
  try {
    writeChanges(root, changes);
    return { calls };
  } catch (error) {
    return { calls, error };
  } finally {
    vi.restoreAllMocks();
  }
}

const stepsOfAWrite = () =>
  Array.from({ length: writeOnFailingDisk(folder(BEFORE), () => false).calls }, (_, step) => step);

it("writes every change and leaves nothing else", () => {
  const root = folder(BEFORE);
  writeChanges(root, changes);
  expect(contents(root)).toEqual(AFTER);
});

it("leaves every file as it was, whichever one write fails", () => {
  const steps = stepsOfAWrite();
  expect(steps.length).toBeGreaterThan(15);
  for (const step of steps) {
    const root = folder(BEFORE);
    const { error } = writeOnFailingDisk(root, (call) => call === step);
    expect(error.message).toMatch(/^Cannot write \S+\.md: the disk is full\. Every file is as it was\./);
    expect([contents(root), fs.existsSync(path.join(root, "docs"))]).toEqual([BEFORE, false]);
  }
});

it("loses no line even if every write fails from some point on", () => {
  for (const step of stepsOfAWrite()) {
    const root = folder(BEFORE);
    writeOnFailingDisk(root, (call) => call >= step);
    const lines = Object.values(contents(root)).join("").split("\n");
    expect(lines).toEqual(expect.arrayContaining(Object.values(BEFORE).join("").split("\n")));
  }
});

it.each([{ "web/AGENTS.md": "edited meanwhile\n" }, { "docs/agents/rest.md": "created meanwhile\n" }])(
  "writes nothing after %j",
  (meanwhile) => {
    const root = write(folder(BEFORE), meanwhile);
    expect(() => writeChanges(root, changes)).toThrow("has changed since it was read");
    expect(contents(root)).toEqual({ ...BEFORE, ...meanwhile });
  },
);

it.skipIf(isWindows)("never writes through a link that leaves the root", () => {
  const outside = folder();
  const root = folder({ ...BEFORE, docs: { link: outside } });
  expect(() => writeChanges(root, changes)).toThrow("leads out of the repository");
  expect(contents(outside)).toEqual({});
});

it("keeps a hard link", () => {
  const root = folder(BEFORE);
  fs.linkSync(path.join(root, "AGENTS.md"), path.join(root, "CLAUDE.md"));
  writeChanges(root, changes);
  expect(read(root, "CLAUDE.md")).toBe(AFTER["AGENTS.md"]);
});

it("gives hard links to one file the same text, and never two different texts", () => {
  const root = folder({ "AGENTS.md": "one\n" });
  fs.linkSync(path.join(root, "AGENTS.md"), path.join(root, "CLAUDE.md"));
  const change = (name, after) => ({ path: name, before: Buffer.from("one\n"), after });
  expect(() => writeChanges(root, [change("AGENTS.md", ""), change("CLAUDE.md", "one\ntwo\n")])).toThrow(
    "hard links to one file",
  );
  writeChanges(root, [change("AGENTS.md", "two\n"), change("CLAUDE.md", "two\n")]);
  expect(contents(root)).toEqual({ "AGENTS.md": "two\n", "CLAUDE.md": "two\n" });
});

it("writes a file whose name is as long as a name can be", () => {
  const name = `${"a".repeat(252)}.md`;
  const root = folder({ [name]: "one\n" });
  writeChanges(root, [{ path: name, before: Buffer.from("one\n"), after: "two\n" }]);
  expect(contents(root)).toEqual({ [name]: "two\n" });
});
