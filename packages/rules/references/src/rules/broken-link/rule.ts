import { defineRule, type Document, type DocumentContext } from "@loadlint/core";
import { folderOf, inFolder, isInRepository, nameOf, relativePath } from "@loadlint/kit";
import { isPointedAt, isPromised } from "../../excuses/paths.ts";
import { isExample, isRightOrWrongWay, isShownAsSample } from "../../excuses/phrases.ts";
import { linksOf, type LocalLink } from "../../reading/links.ts";
import { endOf } from "../../reading/passages.ts";
import { hasBlank, isPlaceholder } from "../../reading/placeholders.ts";
import { ALL_ROLES, needsCertainty } from "../../reading/roles.ts";
import { type Sentence, sentenceAround } from "../../reading/sentence.ts";
import { mergeByFolder, mergeRepeats, type Stale } from "../../repeats.ts";
import { homesOf, ownerOf } from "../../repository/homes.ts";
import { extensionOf } from "../../repository/paths.ts";
import { lostFolderOf, type Miss, type Repository, repositoryOf } from "../../repository/repository.ts";
import { isBrief, isInToolFolder, isMaintained, mayBeCopy } from "../../repository/shipped.ts";
import { mayExistUnseen } from "../../repository/unseen.ts";
import { lacksAnchor, mayBeSitesAnchor } from "./anchors.ts";

const messages = {
  missing: "The link to {{path}} leads nowhere, so an agent cannot follow it. Update or remove it.",
  moved: "The link to {{path}} leads nowhere. The only file of that name is {{actual}}.",
  wrongCase:
    "The link to {{path}} must be spelled {{actual}}. As written it works on a Mac and fails on Linux and GitHub.",
  missingFolder:
    "{{count}} links here lead into {{folder}}, which does not exist, so an agent cannot follow them. Update or remove them.",
  missingAnchor: "{{path}} has no heading with the anchor #{{anchor}}. Update or remove the link.",
};
type Broken = Stale<keyof typeof messages>;
type Context = Pick<DocumentContext, "document" | "role" | "reachedBy" | "agents" | "files" | "open">;

/** Relative links can climb out of the files to the repository's other pages on GitHub. */
const HOSTED_PAGE =
  /^(?:\.\.\/)+(?:issues|pulls?|wiki|actions|releases|discussions|blob|tree|commits?)(?:\/|$)/;

/** What opens the target of a link that is no URL, and the target itself if it is a plain relative path. */
const LOCAL_TARGET =
  /\]\((?!https?:)(?:([\w.][\w./-]{0,300})\))?|(?:\]:\s*(?=\S)|(?:href|src)=["'])(?!https?:)/gi;
const OTHER_WORKSPACE_FROM = 3;
const STAND_IN_LABEL = /^!?\[(?:(?:link|alt|display|descriptive) )?(?:text|title|label|description)\]/i;

export default defineRule({
  meta: {
    description: "A relative link or heading anchor that leads nowhere.",
    group: "content",
    messages,
    fixable: true,
    roles: ALL_ROLES,
    foldsCopies: true,
  },
  visit(context) {
    const { document } = context;
    if (document.text.search(LOCAL_TARGET) < 0 || !isMaintained(context)) return {};
    if (!isInRepository(document.path)) return {};
    if (allLinksResolve(context)) return {};
    const homes = [...new Set([folderOf(document.path), ...homesOf(context)])];
    const fromProject = [ownerOf(folderOf(document.path)), ...homes];
    const dead = linksOf(document).flatMap(
      (link) => judge(context, link.isFromProject ? fromProject : homes, link) ?? [],
    );
    const isLeftOut = isKeptUp(context, homes, dead) ? leadsToOtherWorkspace(context, dead) : () => true;
    const broken = dead.filter((link) => link.messageId !== "missing" || !isLeftOut(link));
    for (const finding of mergeByFolder(mergeRepeats(document, broken), broken)) context.report(finding);
    return {};
  },
});

/** A test of the bare text, which spares most files a parse: each link is a plain one to a file that is there. */
function allLinksResolve({ document: { path, text }, files }: Context): boolean {
  const repository = repositoryOf(files);
  for (const [, target] of text.matchAll(LOCAL_TARGET)) {
    if (target === undefined || repository.lookUp(folderOf(path), target).status !== "found") return false;
  }
  return true;
}

/**
 * Whether a page's links are meant to work in the repository, as most of them then do. Otherwise it is a copy, an
 * outline or a site's page, and only a target that is found elsewhere counts.
 */
function isKeptUp({ document, role, files }: Context, homes: string[], dead: Broken[]): boolean {
  if (role !== "page" || dead.length === 0 || isBrief(document)) return true;
  const repository = repositoryOf(files);
  const paths = [...new Set(linksOf(document).map(({ path }) => path))].filter(Boolean);
  const works = (path: string) =>
    [...homes, "."].some((home) => repository.lookUp(home, path).status === "found");
  return paths.filter(works).length * 2 >= paths.length;
}

/** Several dead links upwards, and fewer that work, were written where the folder had other neighbours. */
function leadsToOtherWorkspace({ document, files }: Context, dead: Broken[]): (link: Broken) => boolean {
  const repository = repositoryOf(files);
  const climbs = ({ messageId, data }: Broken) => {
    const path = String(data?.path);
    if (messageId !== "missing" || !path.startsWith("../")) return false;
    const lookup = repository.lookUp(folderOf(document.path), path);
    const isNew = (rest: string[]) => repository.paths.endingWith(rest.join("/")).length === 0;
    return lookup.status === "missing" && lookup.matched === 0 && isNew(lookup.rest);
  };
  const lost = new Set(dead.filter(climbs).map(({ data }) => data?.path)).size;
  const all = new Set(linksOf(document).flatMap(({ path }) => (path.startsWith("../") ? path : []))).size;
  return lost >= OTHER_WORKSPACE_FROM && lost * 2 > all ? climbs : () => false;
}

function judge(context: Context, homes: string[], link: LocalLink): Broken | undefined {
  const { document } = context;
  const { path, written } = link;
  // An agent reads a skill or a page whole, so its own table of contents leads it nowhere.
  if (path === "") return context.role === "instructions" ? judgeAnchor(document, link) : undefined;
  const repository = repositoryOf(context.files);
  const lookups = (path.startsWith("/") ? ["."] : homes).map((home) => repository.lookUp(home, path));

  const targets = lookups.filter((lookup) => lookup.status === "found");
  if (targets.length > 0) {
    if (link.anchor === "" || !/\.(?:md|markdown)$/i.test(path)) return undefined;
    const verdicts = targets.map(({ path: found }) => {
      const target = context.open(found);
      const verdict = judgeAnchor(target, link);
      const isSites = verdict && target && context.role === "page" && mayBeSitesAnchor(target, link.anchor);
      return isSites ? undefined : verdict;
    });
    return verdicts.includes(undefined) ? undefined : verdicts[0];
  }

  const misspelled = lookups.find((lookup) => lookup.status === "wrong-case");
  if (misspelled) {
    const by = encodeLike(written?.text, misspelled.spelling);
    return {
      messageId: "wrongCase",
      cause: `case ${misspelled.path}`,
      at: link,
      data: { path, actual: misspelled.spelling },
      remedy: written && {
        safety: repository.hasOneSpelling(misspelled.path) ? "safe" : "suggestion",
        replace: written,
        by,
      },
    };
  }

  const misses = lookups.filter((lookup) => lookup.status === "missing");
  const [miss] = misses;
  // From a link in another folder, a path may leave the root; from the file's own folder it must not.
  if (!miss || lookups[0]?.status === "unknown" || hasBlank(path) || isSitePage(repository, path))
    return undefined;
  if (misses.some((each) => mayExistUnseen(repository, each))) return undefined;
  const sentence = sentenceAround(document, [link.start, endOf(link)], link.passage);
  if (needsCertainty(context.role) && !isCertain(link, miss, sentence)) return undefined;
  const isFolderLost = miss.matched === 0 && miss.rest.length > 1;
  if (context.role === "skill" && isFolderLost && mayBeCopy(repository, document)) return undefined;
  const hasSamples = needsCertainty(context.role) || isInToolFolder(context);
  // A rule file that was copied out of a pack still links to the rest of it.
  if (hasSamples && isFolderLost && path.startsWith("../") && !repository.onlyFileNamed(nameOf(path)))
    return undefined;
  if (hasSamples && isExample(document.text, sentence, link.passage)) return undefined;
  if (STAND_IN_LABEL.test(link.text) || isShownAsSample(document, link.passage)) return undefined;
  if (isPromised(sentence) || isRightOrWrongWay(document.text, link.passage)) return undefined;

  const cause = inFolder(miss.folder, miss.rest.join("/"));
  const actual = repository.onlyFileNamed(nameOf(path));
  const data = { path, target: cause, from: path.startsWith("/") ? "." : (homes[0] ?? ".") };
  // A disable comment covers the line on which the link starts.
  const at = written && !link.text.includes("\n") ? written : link;
  if (!actual) return { messageId: "missing", cause, at, data, lostFolder: lostFolderOf(miss) };
  const by = encodeLike(
    written?.text,
    path.startsWith("/") ? `/${actual}` : relativePath(homes[0] ?? ".", actual),
  );
  const remedy = written && { safety: "suggestion" as const, replace: written, by };
  return { messageId: "moved", cause, at, data: { ...data, actual }, remedy };
}

/** In a skill or the like, a link is as often a sample of what to write. A real one leads to a file of a real kind. */
function isCertain({ path, text }: LocalLink, { matched, rest }: Miss, sentence: Sentence): boolean {
  // These end any sample of a README.
  if (/^(?:\.\/)?(?:CONTRIBUTING|CHANGELOG|LICENSE|SECURITY|CODE_OF_CONDUCT)\./.test(path)) return false;
  // A skill that was copied out of a collection still links to the rest of it.
  if (path.startsWith("../") && rest.length > 1) return false;
  const isBundled = /^(?:\.\/)?(?:references?|scripts|assets|resources|rules)\//.test(path);
  const isSibling =
    /^(?:\.\/)?[^/]+\.md$|^\.\.\//.test(path) && (path.startsWith("../") || isPointedAt(sentence));
  return (
    !text.startsWith("!") &&
    !isPlaceholder(path) &&
    extensionOf(path) !== "" &&
    (matched > 0 || isBundled || isSibling)
  );
}

function judgeAnchor(target: Document | undefined, link: LocalLink): Broken | undefined {
  if (!target || !lacksAnchor(target, link.anchor)) return undefined;
  const data = { path: target.path, anchor: link.anchor };
  return { messageId: "missingAnchor", cause: `${data.path}#${data.anchor}`, at: link, data };
}

/** Whether a web site, and not the file tree, gives the link its meaning. */
function isSitePage(repository: Repository, path: string): boolean {
  const extension = extensionOf(path);
  const isPage = extension === "" || extension === "html";
  if (path.startsWith("/")) {
    const isServed = () =>
      !repository.paths.namesIn(".").has(path.split("/")[1] ?? "") ||
      repository.paths.endingWith(path.slice(1)).length > 0;
    return isPage || (extension !== "md" && isServed());
  }
  const page = path.replace(/^(?:\.\.?\/)+|\.html$|\/$/g, "");
  const hasSource = (suffix: string) => repository.paths.endingWith(page + suffix).length > 0;
  return HOSTED_PAGE.test(path) || (isPage && [".md", ".mdx"].some(hasSource));
}

/** Escapes what would end a link, and everything else too if the author did. */
function encodeLike(written: string | undefined, path: string): string {
  const escape = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  if (written?.includes(" ")) return path;
  return /%[89A-F]/i.test(written ?? "")
    ? encodeURI(path).replace(/[()#?]/g, escape)
    : path.replace(/[ ()#?%]/g, escape);
}
