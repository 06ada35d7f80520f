// Seeded text with the mix of a real context file: lists, prose, commands, paths, tables and links.
const words = (text) => text.split(", ");

const VERBS = words(
  "update, run, review, keep, validate, rename, document, cache, log, test, migrate, export",
);
const NOUNS = words(
  "handler, schema, queue, worker, client, fixture, migration, route, adapter, token parser, build step, changelog",
);
const QUALITIES = words("public, shared, generated, slow, nested, typed, legacy, optional, remote, local");
const FOLDERS = words("src, src/api, src/jobs, lib, tests, tools/release");
const SCRIPTS = words("build, test, lint, test -- --watch");
const TOPICS = words("Layout, Commands, Testing, Style, Errors, Releases, Data, Reviews, Logging, Security");

export function textGenerator(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state >>> 8) % count;
  };
  const pick = (items) => items[below(items.length)];
  const some = (make, least, most) => Array.from({ length: least + below(most - least + 1) }, make);
  const capital = (text) => text[0].toUpperCase() + text.slice(1);
  const thing = () => `the ${pick(QUALITIES)} ${pick(NOUNS)}`;
  const name = () => `${pick(QUALITIES)}-${pick(VERBS)}`;
  // Most paths exist, and about one in eight is stale.
  const path = () => (below(8) === 0 ? `\`${pick(FOLDERS)}/${name()}.ts\`` : "`src/index.ts`");
  const command = () => `npm run ${pick(SCRIPTS)}`;

  const sentence = () =>
    pick([
      () => `${capital(pick(VERBS))} ${thing()} before you ${pick(VERBS)} ${thing()}.`,
      () => `Do not ${pick(VERBS)} ${thing()}, because ${thing()} depends on it.`,
      () => `Never ${pick(VERBS)} ${thing()} by hand.`,
      () =>
        `${capital(thing())} lives in ${path()} — it calls \`${pick(VERBS)}${capital(pick(QUALITIES))}()\`.`,
      () => `Run \`${command()}\` after each change to ${thing()}.`,
      () => `**${capital(pick(NOUNS))}**: ${thing()} wraps ${thing()} and reports to ${thing()}.`,
      () => `See [${thing()}](https://example.com/${name()}) for how to ${pick(VERBS)} it.`,
    ])();
  const block = () =>
    pick([
      () => some(() => `- ${sentence()}`, 3, 7).join("\n"),
      () => some((_, index) => `${index + 1}. ${sentence()}`, 2, 5).join("\n"),
      () => some(sentence, 2, 4).join(" "),
      () => ["```sh", ...some(() => `${command()}  # ${thing()}`, 1, 4), "```"].join("\n"),
      () =>
        ["| Path | Holds |", "| --- | --- |", ...some(() => `| ${path()} | ${thing()} |`, 2, 5)].join("\n"),
    ])();

  /** A document of about this many characters. */
  return (size) => {
    let text = `# ${capital(name())}\n`;
    while (text.length < size) {
      if (below(3) === 0) text += `\n## ${pick(TOPICS)}: ${thing()}\n`;
      text += `\n${block()}\n`;
    }
    return text;
  };
}
