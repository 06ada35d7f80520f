import { summaryOf } from "./summary.ts";

const standing = (label, status, share?) => ({ label, status, share });

it("says nothing of a file that no agent looks at", () => {
  expect(summaryOf([])).toBeUndefined();
});

it("names the fullest budget, and lists every agent", () => {
  expect(summaryOf([standing("Roomy", "loaded", 0.2), standing("Tight", "loaded", 0.9)])).toEqual({
    text: "$(eye) Tight",
    tooltip: expect.stringMatching(/^Roomy\nTight\n/),
    isLoss: false,
  });
});

it.each(["blocked", "truncated", "unreadable", "withheld"])(
  "puts first an agent for which it is %s",
  (status) => {
    expect(summaryOf([standing("Tight", "loaded", 0.99), standing("Loser", status)])).toMatchObject({
      text: "$(eye-closed) Loser",
      isLoss: true,
    });
  },
);

it("raises no alarm over a file that is meant for another agent", () => {
  expect(summaryOf([standing("Other", "shadowed"), standing("Reader", "loaded")])).toMatchObject({
    text: "$(eye) Reader",
    isLoss: false,
  });
});
