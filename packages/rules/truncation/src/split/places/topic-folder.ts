import type { Files } from "@loadlint/core";
import { folderOf, inFolder, isPackage, isSample, isWithin, joinPaths, memoize, nameOf } from "@loadlint/kit";
import { wordsOf } from "../judging/titles.ts";
import type { Project } from "../project.ts";

/** Where pages go in a repository that has no folder for them, best first. Sites leave dot folders out. */
const USUAL_FOLDERS = ["docs/agents", "agent-docs", ".agents/docs"];

/** Folders of notes for contributors, which are used before a new one is made. */
const CONTRIBUTOR_FOLDER =
  /^(?:dev(?:eloper|elopment)?|contribut(?:or|ing)|internal|engineering)[-_]?docs?$/i;
/** A folder for all agents that is named in its own right, or for a page in it, and not only for its skills. */
const SHARED_HOME = /(?<![\w~]\/|\w)\.(?:agents?|ai)(?=\/(?:[`\s)]|[\w-]+\.md))/g;
/** A tree of pages for agents that has an index, unlike a folder that defines agents. */
const INDEXED_TREE = /(?<![\w~./-])(?:agents?|ai)(?=\/README\.md)/g;
const CONTRIBUTOR_PAGES =
  /(?<!\w\/|\w)docs?\/(?:dev(?:eloper|elopment)?|contributing|internals?)(?=\/[\w-]+\.md)/g;
/** What a repository may call its one tree of documents. */
const OTHER_TREE = /^(?:doc|Docs?|[Dd]ocumentation)$/;

/** The settings of a site generator, which publishes the Markdown in or below its folder. */
const SITE_SETTINGS =
  /^(?:mkdocs.*\.ya?ml|zensical\.toml|book\.toml|_(?:config|quarto|toc)\.yml|hugo\.(?:toml|ya?ml)|(?:docusaurus|rspress|vocs)\.config\.\w+|mint\.json|docfx\.json|antora\.yml|retype\.yml|\.gitbook\.ya?ml|\.readthedocs\.ya?ml|\.vitepress|\.vuepress|_sidebar\.md)$/;
/** What else shows that a folder of documents is published. */
const SITE_CONTENT =
  /^(?:conf\.py|docs\.json|package\.json|CNAME|\.nojekyll|SUMMARY\.md|toc\.yml|_index\.md|index\.(?:html|rst)|_meta\.\w+|_category_\.\w+|.*\.mdx|astro\.config\.\w+)$/;
/** Generators that take their whole folder, and not just its `docs`. */
const WHOLE_FOLDER = /^(?:_config\.yml|_quarto\.yml|\.vitepress|\.vuepress|retype\.yml|_sidebar\.md)$/;
const DOCUMENTS = /^(?:docs?|documentation|content|pages|website|site|book|wiki)$/;
/** Where a site that reads the repository's `docs` keeps its settings. */
const SITE_HOMES = [".", "website", "site", "www", "docs-site"];

/** Whether Markdown in this folder, which need not exist yet, would become part of a site. */
export function isPublished(files: Files, folder: string): boolean {
  const holds = (place: string, pattern: RegExp) => files.list(place).some((name) => pattern.test(name));
  if (/(?:^|\/)\.[^/]/.test(folder)) return false;
  return files.ancestors(folder).some((above) => {
    if (!isWithin(above, ".")) return false;
    if (holds(above, WHOLE_FOLDER)) return true;
    if (/[-_]docs?$/.test(above) && (isPackage(files, above) || holds(above, SITE_SETTINGS))) return true;
    if (!DOCUMENTS.test(nameOf(above))) return false;
    const homes = SITE_HOMES.map((home) => joinPaths(folderOf(above), home));
    // Without front matter, an index is just a table of contents.
    if (files.open(inFolder(above, "index.md"))?.text.startsWith("---")) return true;
    return holds(above, SITE_CONTENT) || [above, ...homes].some((home) => holds(home, SITE_SETTINGS));
  });
}

function canHoldPages(files: Files, folder: string): boolean {
  let existing = folder;
  while (files.stat(existing) === "missing" && !files.isAbsent(existing)) existing = folderOf(existing);
  const isOwn = files
    .ancestors(existing)
    .every((above) => above === "." || !isWithin(above, ".") || files.stat(`${above}/.git`) === "missing");
  // A name that no repository has, so that only a rule for the folder, or for all Markdown, can forbid it.
  const canCreate = files.canCreate(inFolder(folder, "zq-topic.md"));
  return canCreate && isOwn && files.stat(existing) === "directory" && files.realPath(existing) === existing;
}

/** The folders in which the repository already keeps pages for agents, the fullest first. */
const referenceFoldersOf = memoize((project: Project): string[] => {
  const { files, agents, contextFiles } = project;
  const names = [
    "agents?",
    "ai",
    "llms?",
    ...agents.all.flatMap(({ title }) => wordsOf(title).slice(0, 1)),
  ].join("|");
  const kinds = "(?:\\w+[-_])?docs?|references?|guides|context|knowledge|notes";
  const pattern = new RegExp(
    `(?:^|/)(?:docs?/(?:for-)?(?:${names})|\\.?(?:${names})[-_/](?:${kinds}))(?=/[^/]+\\.md$|/shared/)`,
    "i",
  );
  const loaded = new Set(contextFiles);
  const counts = new Map<string, number>();
  for (const path of files.glob("**")) {
    const match = path.endsWith(".md") && pattern.exec(path);
    if (!match || loaded.has(path) || isSample(path)) continue;
    const folder = path.slice(0, match.index + match[0].length);
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([folder]) => folder);
});

/** The folders that the file of `owner` uses for pages. One named after an agent may be the manual of a product for it. */
function ownFolders(project: Project, owner: string): string[] {
  const { contextFiles, agents, files } = project;
  const text = contextFiles
    .filter((path) => agents.ownerOf(path) === owner)
    .map((path) => files.open(path)?.text ?? "")
    .join("\n");
  const forReference = referenceFoldersOf(project).filter((folder) => {
    const rest = owner === "." ? folder : isWithin(folder, owner) ? folder.slice(owner.length + 1) : "";
    const isOwn = /^(?:docs?\/|\.)?[^/]+$|^\.[^/]+\/[^/]+$/.test(rest);
    return isOwn && (/agents?[-_/]|ai[-_]/i.test(rest) || text.includes(`${rest}/`));
  });
  const named = (pattern: RegExp) =>
    [...new Set(text.match(pattern))]
      .map((name) => inFolder(owner, name))
      .filter((folder) => files.stat(folder) === "directory");
  return [
    ...forReference,
    ...named(INDEXED_TREE),
    ...named(SHARED_HOME).map((home) => `${home}/docs`),
    ...named(CONTRIBUTOR_PAGES),
  ];
}

const foldersOf = memoize((_project: Project) => new Map<string, string | undefined>());

function findFolder(project: Project, owner: string): string | undefined {
  const { files, options } = project;
  if (options.directory !== undefined)
    return [joinPaths(options.directory)].find((folder) => canHoldPages(files, folder));
  // Deep in a package's source, a new folder could be taken for code, a route or an asset.
  const isHome = (folder: string) =>
    folder === "." ||
    (isWithin(folder, ".") &&
      !DOCUMENTS.test(nameOf(folder)) &&
      !folder.startsWith(".") &&
      isPackage(files, folder));
  const usualIn = (home: string) => {
    const forContributors = files.list(home).filter((name) => CONTRIBUTOR_FOLDER.test(name));
    const trees = files.list(home).includes("docs")
      ? []
      : files.list(home).filter((name) => OTHER_TREE.test(name));
    // A package follows the root, so that the repository has one convention.
    const ofRoot = home === "." ? [] : USUAL_FOLDERS.filter((name) => name === topicFolderOf(project, "."));
    return [...forContributors, ...trees.map((tree) => `${tree}/agents`), ...ofRoot, ...USUAL_FOLDERS].map(
      (name) => inFolder(home, name),
    );
  };
  return files
    .ancestors(owner)
    .filter(isHome)
    .flatMap((home) => [...ownFolders(project, home), ...usualIn(home)])
    .find((folder) => canHoldPages(files, folder) && !isPublished(files, folder));
}

/** Where new pages for the context file of `owner` go, if git would track them anywhere. */
export function topicFolderOf(project: Project, owner: string): string | undefined {
  const known = foldersOf(project);
  if (!known.has(owner)) known.set(owner, findFolder(project, owner));
  return known.get(owner);
}
