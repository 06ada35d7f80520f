import { anyPhrase, type Pattern } from "@loadlint/prose";

/** A `stamp` records when or from what the file was made. A `status` is true only for now. */
export type Volatility = "stamp" | "version" | "count" | "status";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const DATE = String.raw`(?:20\d\d[-/.]\d\d?(?:[-/.]\d\d?(?:t[\d:.]+z?)?)?|\d\d?[-/.]\d\d?[-/.](?:20)?\d\d|(?:${DAY} (?:of )?)?${MONTH}(?: ${DAY})?,? 20\d\d|${MONTH} ${DAY}|${DAY} ${MONTH}|q[1-4] 20\d\d)`;
const UPKEEP =
  "(?:updated?|modified|edited|changed|revised|revision|reviewed|review|(?:re|auto-?)?generated|refreshed|verified|checked|validated|audited|sync(?:ed|hroni[sz]ed)?|indexed|scanned|analy[sz]ed|snapshot|date|timestamp)";
/** The start of a line or of a field in it. */
const FIELD = String.raw`(?<=^|[.;,|·•(—–-] ?)`;
const GAP = "[ :=|—–-]{1,5}";
const HASH = String.raw`(?=[a-f]*\d)[\da-f]{7,40}`;

const STAMP = anyPhrase(String.raw`
  (?:last[ _-]?|${FIELD}(?:(?:this )?(?:file|doc|document|guide|page) (?:was )?)?)${UPKEEP}(?:[ _](?:at|on|in|date))?${GAP}(?:[a-z]{3,6}day,? |[a-z]{3},? )?${DATE},
  ${FIELD}(?:last )?${UPKEEP} (?:by|from|against|with) [^|;]{1,60} (?:on|at|in) ${DATE},
  last (?:run|deploy(?:ed)?|release|build|tested|touched)(?: on)?${GAP}${DATE},
  ${FIELD}(?:(?:last|latest|current|git|source|base) )?(?:commit|sha|head|revision|rev)${GAP}${HASH},
  ${UPKEEP} (?:from|at|against|for) (?:commit |revision )?${HASH}, (?:latest|last|current) build${GAP}#?\d+, ${FIELD}build(?: number)?[: |]{1,4}#\d+,
  ${FIELD}(?:current|active|working) branch ?[:|], ^branch: [\w./-]+(?=$| ?\|)`);

const VERSION = anyPhrase(String.raw`
  ${FIELD}(?:the )?(?:current|latest)(?: stable| published| project| app)? (?:version|release)(?: is)?${GAP}v?\d+\.\d+[\w.-]*,
  ^(?:(?:project|app|package) )?version ?[:|] ?v?\d+\.\d+[\w.-]*(?=$| ?[|(·•]), (?:we(?:'re| are)(?: currently| now)?|currently) (?:at|on) (?:version |v)\d+\.\d+[\w.-]*`);

const COUNT = anyPhrase(String.raw`
  \d[\d,]{0,8}\+? (?:\w+ )?(?:tests?|specs?) (?:are )?(?:passing|failing|green|skipped), \d[\d,]{0,8} (?:passing|failing)(?=[,.)]|$| tests),
  (?<!than |most |least |to |over |under )\d[\d,]{0,8} (?:open|known|outstanding|remaining|unresolved) (?:bugs|issues|prs|pull requests|tickets|tasks|todos),
  \d+ (?:\w+ ){1,2}(?:remaining|left to \w+|to go), \d+ ?% (?:complete|done|migrated|finished|converted|ported),
  \d+(?: of |/)\d+ (?:\w+ ){0,2}(?:done|complete|completed|migrated|converted|ported|passing|finished),
  (?:progress|current coverage|open (?:bugs|issues|prs)|test count) ?[:|] ?\d+, coverage (?:is (?:currently|now)|stands at|is at) (?:at )?\d+`);

const STATUS = anyPhrase(String.raw`
  as of (?:${DATE}|20\d\d|today|now|this (?:writing|week|morning)|${MONTH}), (?:this|next) (?:week|sprint|quarter|month)(?:'s)?, (?:current|active) sprint,
  sprint \d+, this (?:morning|afternoon), tonight, (?:currently|now|still) (?:working on|focus(?:ing|ed) on|migrating|investigating|blocked|rewriting|refactoring),
  we(?:'re| are) (?:currently|in the middle of|still), (?:current|today's) (?:focus|task|priority|priorities|goal|milestone|phase|blockers?)(?= ?[:|]| is| are),
  ^(?:wip|work in progress|in progress|next up|up next|last session|previous session|blocked on)(?=:), (?:in|for) this session(?=[,:]), this session(?='s| we|:),
  ^today(?=,| we| i|:), ^(?:yesterday|tomorrow)(?:'s)?(?! and|,? \w+ and), (?:is|due|ships?|starts?|ends?|lands?|by|until) (?:tomorrow|today|next \w+day|this \w+day)(?!'s),
  (?:\w+ed|broke) (?:yesterday|today), ^(?:right now|at the moment),? (?:we|there|the|i), (?:broken|red|down|flaky|failing|frozen) (?:right now|at the moment|today),
  (?:status|progress|update|state|news)[ (:—–-]{1,4}${DATE}, (?:freeze|frozen|deadline|due)(?: is)?(?: until| on|:)? ${DATE}`);

const DATED_ENTRY = anyPhrase(String.raw`^[\[(]?${DATE}[\])]?(?=:| [—–|-] |$)`);

/** Words that show a date or a time word to be an example, an identifier, history or run-time behaviour. */
const LASTING = anyPhrase(String.raw`
  for example, e\.g, such as, looks? like, format(?:ted)?, example, copyright, incidents?, outages?, post-?mortems?, clock, api version, protocol,
  (?:shows?|displays?|returns?|lists?|filters?|defaults? to|computes?|renders?|counts?|groups?|highlights?|selects?|sends?|reports?|includes?)(?= .*(?:today|yesterday|tomorrow|this (?:week|month|quarter)|next (?:week|month)|current sprint)),
  ^(?:if|when|whenever|unless), tabs?, views?, buttons?, picker, widget`);

const PAST_TROUBLE = anyPhrase(
  "broke, lost, caused, corrupted, crashed, leaked, wiped, took down, failed, dropped, deleted",
);

const KINDS: [Volatility, Pattern][] = [
  ["stamp", STAMP],
  ["version", VERSION],
  ["count", COUNT],
  ["status", STATUS],
];

/** A quick test that spares most lines the full ones. */
export const MAY_BE_VOLATILE =
  /20\d\d|\d[-/.]\d+[-/.]\d|(?:version|release)\W+(?:is )?v?\d| v\d|commit\W+\w*\d|branch\W*[:|]|\d ?%|\d (?:\w+ ){0,3}(?:pass|fail|green|skip|open|known|outst|remain|unres|left|to go|done|compl|migr|conv|port|fini)|#\d|[\da-f]{7}|current|today|tomorrow|yesterday|tonight|(?:this|next) (?:week|month|quarter|morn|after|\w+day)|sprint|session|\bnow\b|\bstill\b|moment|as of|progress|wip|next up|up next|blocked on|middle of|updated|reviewed|refreshed|coverage|open \w+\W*[:|]|test count|build\W+\d/;

/** Why a line, in lower case and without markup, will need editing as time passes, if it will. */
export function volatilityOf(line: string): Volatility | undefined {
  if (LASTING.test(line)) return undefined;
  const kind = KINDS.find(([, pattern]) => pattern.test(line))?.[0];
  return kind ?? (DATED_ENTRY.test(line) && !PAST_TROUBLE.test(line) ? "status" : undefined);
}
