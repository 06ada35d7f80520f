import { anyPhrase } from "@loadlint/prose";

/** A quick test that spares most blocks the full one. */
export const MAY_BE_VAGUE =
  /appropria|proper|careful|clean|thoughtful|adequa|reasonabl|sensibl|suitabl|need|necessary|possible|applicable|feasible|practical|relevant|good|best|sense|judicious|wisely|sparingly|nicely|care\b|required|sufficient/;

export const VAGUE = anyPhrase(String.raw`
  (?:as|if|when|where|whenever|wherever) (?:appropriate|applicable|necessary|needed|possible|feasible|practical|reasonable|sensible),
  as required(?! by), where relevant, as (?:much|far) as possible, (?:if|when|where) it makes sense, be careful, with care,
  appropriate(?:ly)?, proper(?:ly)?, carefully, cleanly, thoughtful(?:ly)?, adequate(?:ly)?, reasonabl[ey], sensibl[ey],
  suitabl[ey], judiciously, wisely, nicely, sufficient(?:ly)?(?= test| cover| doc| log), best[ -]practices?, do your best,
  (?:good|best) judge?ment, common sense, clean(?:,? (?:and )?\w+able,?)? code, code clean,
  good(?: \w+)? (?:tests?|code|names?|naming|coverage|practices?|documentation|docs|comments|messages?|quality|style|design|handling|performance|defaults)`);

/** Set phrases and technical senses that hold one of the terms. */
export const FIXED_EXPRESSION = anyPhrase(String.raw`
  proper (?:nouns?|names?|subsets?|supersets?|case|prefix|fractions?|tail), known[- ]good \w+, good first \w+,
  (?:appl(?:y|ies|ied)|merge[sd]?|rebase[sd]?|builds?|built|compile[sd]?|exit(?:s|ed)?|pass(?:es|ed)?|runs?|installs?|type-?checks?|lints?|terminates?|shuts? ?down)(?: \S+)? cleanly,
  cleanly (?:appl|merg|rebas|exit|shut)\w+, (?:only|not|n't) (?:\S+ ){0,4}(?:as|if|when|where) (?:needed|necessary),
  carefully[- ]\w+ed, as (?:\w+ )as (?:needed|necessary)`);

/** Words after a term that go on to say what it means. */
export const CRITERION = anyPhrase(String.raw`
  such as, e\.g, i\.e, for example, for instance, like, based on, according to, depending on, as (?:described|defined|shown|listed),
  by \w+ing, using, via, so that, per, namely, meaning, (?:not|never) to`);
