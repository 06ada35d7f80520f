import { anyPhrase, anyWord, type Pattern } from "@loadlint/prose";

/** A `stamp` records when or from what the file was made. A `status` is true only for now. */
export type Volatility = "stamp" | "version" | "count" | "status";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const DATE = String.raw`(?:20\d\d[-/.]\d\d?(?:[-/.]\d\d?(?:t[\d:.]+z?)?)?|\d\d?[-/.]\d\d?[-/.](?:20)?\d\d|(?:${DAY} (?:of )?)?${MONTH}(?: ${DAY})?,? 20\d\d|${MONTH} ${DAY}|${DAY} ${MONTH}|(?:q[1-4] |\d\d?/)20\d\d)`;
const WEEKDAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const UPKEEP =
  "(?:updated?|modified|edit(?:ed)?|changed|revised|revision|reviewed|review|(?:re|auto-?)?generated|refreshed|verified|checked|validated|audited|sync(?:ed|hroni[sz]ed)?|indexed|scanned|analy[sz]ed|snapshot|date|timestamp)";
/** The start of a line or of a field in it. */
const FIELD = String.raw`(?<=^|[.;,|·•(—–-] ?)`;
const GAP = "[ :=|—–-]{1,5}";
const HASH = String.raw`(?=[a-f]*\d)[\da-f]{7,40}`;

const STAMP = anyPhrase(String.raw`
  (?:last[ _-]?|${FIELD}(?:(?:this )?(?:file|doc|document|guide|page) (?:was )?)?)${UPKEEP}(?:[ _](?:at|on|in|date))?${GAP}(?:[a-z]{3,6}day,? |[a-z]{3},? )?${DATE},
  ${FIELD}(?:last )?${UPKEEP} (?:by|from|against|with) [^|;]{1,60}(?:,| on| at| in| [—–-]) ${DATE},
  last ${UPKEEP}(?: on)?${GAP}(?:${WEEKDAY}|yesterday|today|last \w+|\d+ \w+ ago|20\d\d), ${FIELD}generated(?: \w+)? (?:on|at|in) ${DATE},
  last (?:run|deploy(?:ed)?|release|build|tested|touched)(?: on)?${GAP}${DATE},
  ${FIELD}(?:(?:last|latest|current|git|source|base) )?(?:commit|sha|head|revision|rev)${GAP}${HASH},
  ${UPKEEP} (?:from|at|against|for) (?:commit |revision )?${HASH}, (?:latest|last|current) build${GAP}#?\d+, ${FIELD}build(?: number| id)?(?:[: |]{1,4}#|[: |]{1,4}(?=\d{3,}(?:$|[,.]| ?[|(])))\d+,
  ${FIELD}(?:current|active|working) branch ?[:|] ?[\w./-]+(?=$| ?[|(@·]), currently on (?:the )?branch, ^branch: [\w./-]+(?=$| ?[|(@·])`);

const NUMBER = String.raw`v?\d+\.\d+[\w.-]*`;

const VERSION = anyPhrase(String.raw`
  ${FIELD}(?:the |our )?(?:current|latest)(?: stable| published| project| app| package)? (?:version|release)(?: is)?${GAP}${NUMBER},
  ^(?:(?:project|app|package) )?version ?[:|] ?${NUMBER}(?=$| ?[|(·•]),
  (?:we(?:'re| are)(?: currently| now)?|currently|is now) (?:at|on) (?:version )?${NUMBER}, (?:just|recently) (?:released|shipped) ${NUMBER}`);

/** A title that ends in a full version number: "Lantern v2.7.3". */
const VERSIONED_TITLE = /^(?!.* (?:to|for|on|with|from|in) )\S+(?: \S+){0,2} \(?v\d+\.\d+\.\d+[\w.-]*\)?$/;

const TOOLCHAIN = anyPhrase(String.raw`
  node(?:\.js)?, python, java, jdk, go, golang, rust, ruby, php, swift, kotlin, typescript, react, vue, angular, django, rails,
  postgres\w*, mysql, redis, pnpm, npm, yarn, runtime, toolchain, compiler, framework, language, dependenc\w+, requirements, prerequisites, sdk, protocol, api`);

const COUNT = anyPhrase(String.raw`
  \d[\d,]{0,8}\+? (?:\w+ )?(?:tests?|specs?) (?:are |currently )?(?:passing|failing|green|skipped|pass(?=[.,;)]|$)), \d[\d,]{0,8} (?:passing|failing)(?=[,.)]|$| tests),
  (?<!than |most |least |to |over |under )\d[\d,]{0,8} (?:open|known|outstanding|remaining|unresolved) (?:bugs|issues|prs|pull requests|tickets|tasks|todos),
  \d+ (?:\w+ ){1,2}(?:remaining|left to \w+|to go), \d+ ?% (?:complete|done|migrated|finished|converted|ported),
  \d+(?: of |/)\d+ (?:\w+ ){0,3}(?:done|complete|completed|migrated|converted|ported|passing|finished),
  (?:progress|current coverage|(?:open|remaining|known|failing) (?:bugs|issues|prs|todos|tasks|tests)|test count) ?[:|] ?\d+, ^(?:test |code )?coverage ?[:|] ?(?!\d*[05]%)[\d.]+(?=%\W*$), coverage (?:is (?:currently|now)|stands at|is at) (?:at )?\d+,
  (?:suite|we|project|repo|there) (?:currently |now )?(?:has|have|are) (?:currently |now )?\d[\d,]{1,8} (?:\w+ )?tests,
  \d+ known failures, \d+(?: ?%)?(?: \w+){0,3} (?:so far|at the moment|right now|to date), currently (?:has |have |at )?\d[\d,]*(?=%| \w)`);

const STATUS = anyPhrase(String.raw`
  as of (?:${DATE}|20\d\d|today|now|this (?:writing|week|morning)|${MONTH}), (?:accurate|current|correct|up to date) as of,
  (?:currently|now|still) (?:working on|focusing on|(?:being|mid-)\w* ?(?:migrat|rewrit|refactor)\w+|migrating|investigating|blocked|rewriting|refactoring),
  we(?:'re| are) (?:currently|in the middle of|still), ${FIELD}sprint \d+, ^today is (?:${WEEKDAY}|${DATE}),
  (?:current|today's|next) (?:milestone|sprint(?: goal)?)(?= ?[:|]), (?:current|today's) (?:focus|task|priority|priorities|goal|milestone|phase|blockers?)(?= ?[:|]| is| are),
  ^(?:wip|work in progress|in progress|next up|up next|last session|previous session|blocked on)(?=:), (?:in|for) this session(?=[,:]), this session(?='s| we|:),
  (?:freeze|frozen|out|away|on leave|on hold|paused|down|blocked) (?:until|through) (?:${WEEKDAY}|${DATE}),
  (?<=is (?:still )?(?:a )?|^)work[ -]in[ -]progress(?=$|[.,:;!]| and| [—–-]), (?:status ?[:|]|the (?:\w+ )?(?:migration|rewrite|refactor|port|upgrade) )[^|.]{0,40} in progress,
  (?:status|progress|update|state|news)[ (:—–-]{1,4}${DATE}, (?:freeze|frozen|deadline|due)(?: is)?(?: until| on|:)? ${DATE}`);

const NOW = String.raw`(?:(?:this|next) (?:week|sprint|quarter|month|morning|afternoon|${WEEKDAY})|(?:current|active) sprint|sprint \d+|tonight|(?:${FIELD}|(?<=(?:is|due|for|ships|out|broke) ))today|tomorrow|yesterday|right now|at the moment)`;
/** Products speak of "today" too, so these count only in a line about the team and its work. */
const RELATIVE_TIME = anyPhrase(String.raw`${NOW}(?!'s (?:date|data|logs?))`);
const TEAM_NEWS = anyPhrase(String.raw`
  ^${NOW}(?= ?[:,|]), (?:we|i)(?:'(?:re|m|ve|ll))?, team, notes for, focus\w*, priorit\w+, goals?, deadline, freeze, frozen, demo, launch\w*,
  (?:the|a) (?:\w+ )?(?:release|deploy|migration|rewrite|refactor|cutover|upgrade) (?:is|was|goes|ships|lands|starts|ends|went), ships, lands, merged, landed, shipped,
  (?:is|are) (?:\w+ )?(?:broken|red|down|flaky|failing|away|out|blocked|disabled|unavailable|being \w+), broke, on call, working on`);

const STARTS_WITH_DATE = /^(?:[a-z]{3,9}\.? )?q?\d/;
const DATED_ENTRY = anyPhrase(String.raw`^[\[(]?${DATE}[\])]?(?=:| [—–|-] |$)`);

/** Words that show a date or a time word to be an example, an identifier, history or run-time behaviour. */
const LASTING = anyPhrase(String.raw`
  for example, e\.g, such as, looks? like, format(?:ted)?, example, copyright, incidents?, outages?, post-?mortems?, clock, api version, protocol,
  (?:shows?|displays?|returns?|lists?|filters?|defaults? to|computes?|renders?|counts?|groups?|highlights?|selects?|sends?|reports?|includes?)(?= .*(?:today|yesterday|tomorrow|this (?:week|month|quarter)|next (?:week|month)|current sprint)),
  (?:is|are) (?:computed|calculated|shown|displayed|derived|aggregated|billed), ^(?:if|when|whenever|unless), tabs?, views?, buttons?, picker, widget`);

const PAST_TROUBLE = anyPhrase(
  "broke, lost, caused, corrupted, crashed, leaked, wiped, took down, failed, dropped, deleted",
);

const THRESHOLD = anyPhrase(
  "if, when, unless, until, than, at (?:least|most), must, should, needs?, requires?, minimum, maximum, limit",
);

const HISTORY = anyPhrase(
  String.raw`incidents?, lessons?, learn\w+, gotchas?, pitfalls?, mistakes?, failures?, decisions?, post-?mortems?, outages?, timeline`,
);

interface Kind {
  kind: Volatility;
  pattern: Pick<Pattern, "test">;
  /** Whether a line holds one of the words that the pattern needs, which spares most runs from compiling it. */
  hasCue(line: string): boolean;
}

const hasDigit = (line: string): boolean => /\d/.test(line);
const namesStamp =
  anyWord(`last update* modified edit* changed revis* review* generated regenerated autogenerated refreshed
  verified checked validated audited sync* indexed scanned analy* snapshot date timestamp commit sha head rev build`);
const namesState = anyWord("last branch");
const namesVersion = anyWord("version release* shipped currently now we");
const namesCount =
  anyWord(`test tests spec specs passing failing open known outstanding remaining unresolved left go complete*
  done migrated finished converted ported progress coverage far moment now date currently`);
const namesTime =
  anyWord(`week sprint quarter month morning afternoon tonight current* now still middle today tomorrow yesterday wip
  progress next session blocked moment writing until through`);
const namesDateline = anyWord("as status update state news freeze frozen deadline due");

const KINDS: Kind[] = [
  {
    kind: "stamp",
    pattern: STAMP,
    hasCue: (line) => (hasDigit(line) && namesStamp(line)) || namesState(line),
  },
  { kind: "version", pattern: VERSION, hasCue: (line) => /\d\.\d/.test(line) && namesVersion(line) },
  { kind: "count", pattern: COUNT, hasCue: (line) => hasDigit(line) && namesCount(line) },
  {
    kind: "status",
    pattern: { test: (line) => STATUS.test(line) || (RELATIVE_TIME.test(line) && TEAM_NEWS.test(line)) },
    hasCue: (line) =>
      namesTime(line) || /as of |this \w+day/.test(line) || (hasDigit(line) && namesDateline(line)),
  },
];

/** A quick test on a line in lower case, with or without its markup. */
export const mayBeVolatile = (line: string): boolean =>
  hasDigit(line) || KINDS.some(({ hasCue }) => hasCue(line));

/**
 * Why a line will need editing as time passes, if it will. It is in lower case and without markup, and
 * `above` gives the heading or item that it lies under.
 */
export function volatilityOf(
  line: string,
  above = (): string => "",
  isTitle = false,
): Volatility | undefined {
  // A date in parentheses in the middle of a sentence records an event.
  const main = line.includes("(") ? line.replace(/\([^()]*\)(?=,? \w)/g, "") : line;
  let kind = KINDS.find(({ pattern, hasCue }) => hasCue(main) && pattern.test(main))?.kind;
  if (isTitle && VERSIONED_TITLE.test(line)) kind ??= "version";
  if (kind === "version" && TOOLCHAIN.test(`${above()} ${line}`)) return undefined;
  if (kind === "count" && THRESHOLD.test(line)) return undefined;
  if (!kind && STARTS_WITH_DATE.test(line) && DATED_ENTRY.test(line))
    kind = PAST_TROUBLE.test(line) || HISTORY.test(above()) ? undefined : "status";
  return kind && !LASTING.test(line) ? kind : undefined;
}
