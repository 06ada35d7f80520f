/** A kind of section that many repositories have. */
export interface Theme {
  /** Tested against a heading in lower case. */
  pattern: RegExp;
  /** For a page that gathers several such sections. */
  title: string;
  /** Sections of one family share a page. */
  family?: "design" | "shipping";
  /** When to read it. */
  when: string;
  /** See `Move.risk`. */
  risk: number;
  /**
   * Its rules and commands hold only on its occasion, so they may move with it. A `rare` occasion cannot be
   * mistaken, and an `everyday` one is part of most tasks.
   */
  occasion?: "rare" | "some" | "everyday";
  /** What its text must have several times, where the heading could mean something else. */
  sign?: RegExp;
  /** It gives the occasion even where the heading also names a subject. */
  isDominant?: true;
  /** Beside one more word, such as the name of a tool, it still gives the occasion. */
  isDecisive?: true;
}

/** Its sections move all or none, since half of a log would look like chance. */
export const HISTORY: Theme = {
  pattern:
    /\b(?:(?<!ing (?:the )?)(?:recent|latest|previous|past|completed|future|planned) (?:\w+ )?(?:work|changes|updates?|additions|features|phases|improvements|enhancements|fixes|sessions?)|recently \w+ed|achievements|^to-?dos?$|^(?:sprint|session|week) \d.*|^20\d\d-\d\d.*|^v\d+\.\d.*|(?<=\w )completed?$|^current version$|^milestone status$|^(?:(?:project|version|change|development|implementation|release|session) )?history$|what['’]s new|roadmap|^(?:current )?(?:project |implementation |development |feature )?(?:status|progress)$|^current (?:project )?state\b.*|state snapshot|milestones|backlog|next steps|(?:session|work|progress|development) log|session (?:notes|summary))\b/,
  title: "Project history and plans",
  when: "when you need to know what has been done, is still open or is planned",
  risk: 0,
  isDominant: true,
};

export const LAYOUT: Theme = {
  pattern:
    /\b(?:(?:project|repo(?:sitory)?|director(?:y|ies)|folder|file|code(?:base)?|source|package|monorepo|workspace|module|crate)s? (?:structure|layout|map|tree|index|organi[sz]ation)|^(?:structure|layout)$|(?:key|important|main) (?:files|directories)|file (?:locations|reference)|^where (?:to (?:look|find)|things)\b.*)\b/,
  title: "Project layout",
  family: "design",
  when: "before adding a file, or when looking for where something lives",
  risk: 0,
};

export const ARCHITECTURE: Theme = {
  pattern:
    /\b(?:architectur(?:e|al)|internals|data flow|(?:core|key|main) (?:components|modules|(?:sub)?systems)|how it works)\b/,
  title: "Architecture",
  family: "design",
  when: "before making a structural change, or when you need to know how a part of the system works",
  risk: 12,
};

export const EXAMPLES: Theme = {
  pattern: /\b(?:examples?|samples?(?: output)?|recipes|snippets)\b/,
  title: "Examples",
  when: "when you need a worked example",
  risk: 8,
  isDominant: true,
};

export const REFERENCE: Theme = {
  pattern: /^(?:(?:additional|technical) )?(?:reference|appendix)(?: \w{1,3})?$/,
  title: "Reference",
  when: "when you need reference material",
  risk: 28,
  isDominant: true,
};

/** It says what the project is, which every task needs. Only subsections with their own occasion move. */
export const BACKGROUND: Theme = {
  pattern:
    /^(?:(?:project|repository|product) )?(?:overview|summary|description|background|purpose|context)$|^project$|^about\b.*|^what\b.* is$/,
  title: "Background",
  when: "when you need more background on the project",
  risk: 35,
};

export const STACK: Theme = {
  pattern: /\b(?:tech(?:nology)? )?stack$/,
  title: "Tech stack",
  when: "before choosing, adding or upgrading a library or service",
  risk: 32,
};

/** The first that matches counts. */
export const THEMES: readonly Theme[] = [
  HISTORY,
  {
    pattern: /^change ?log\b/,
    title: "Changelog",
    when: "before adding a changelog entry, or to see what earlier versions changed",
    risk: 8,
    occasion: "some",
  },
  {
    pattern:
      /\b(?:troubleshoot\w*|debugging(?: failures)?|(?:common|known) (?:errors|problems|issues|bugs|limitations)|faq)\b(?: (?:and|&) (?:fixes|solutions|workarounds))?/,
    title: "Troubleshooting",
    when: "when something fails or you are debugging",
    risk: 4,
    occasion: "rare",
  },
  {
    pattern: /\bcloud(?: agents?)?[ -]specific\b/,
    title: "Cloud agents",
    when: "first if you are running as a cloud agent",
    risk: 6,
    occasion: "rare",
    isDominant: true,
  },
  {
    pattern:
      /\b(?:releas(?:es?|ing)|cutting|publishing$|publish(?:ing)? (?:flow|process|workflow)|versioning$)\b/,
    title: "Releases",
    family: "shipping",
    when: "before preparing or publishing a release",
    risk: 0,
    occasion: "rare",
    isDecisive: true,
  },
  {
    pattern: /\b(?:deploy(?:ments?|ing)?|hosting|production|^infrastructure$)\b/,
    title: "Deployment",
    family: "shipping",
    when: "before deploying, or changing how the project is deployed",
    risk: 4,
    occasion: "rare",
  },
  {
    pattern: /\b(?:ci(?:\/cd)?|continuous integration|github actions)\b(?: (?:pipelines?|workflows?))?/,
    title: "CI",
    family: "shipping",
    when: "before changing a CI workflow, or when CI fails",
    risk: 8,
    occasion: "some",
  },
  {
    pattern:
      /\b(?:quick ?start|getting started|install(?:ation|ing)|(?:environment )?set ?up|prerequisites)\b/,
    title: "Setup",
    when: "when installing the project or setting up an environment",
    risk: 12,
  },
  {
    pattern:
      /\b(?:environment (?:and |& )?)?(?:configuration|config|settings|env(?:ironment)? var(?:iable)?s)\b(?: (?:and|&) environment)?/,
    title: "Configuration",
    when: "before adding, changing or looking up a setting or environment variable",
    sign: /\b[A-Z][A-Z\d]+_[A-Z\d]+\b|\b(?:[Ee]nv|[Dd]efaults?|[Ss]ettings?)\b|\.(?:toml|ya?ml|ini|json)\b/g,
    risk: 4,
    occasion: "some",
  },
  {
    pattern:
      /\b(?:(?:unit|integration|automated) )?(?:tests?|testing)\b(?: (?:strategy|suites?|coverage|framework|infrastructure))?/,
    title: "Testing",
    when: "before writing, changing or debugging tests",
    risk: 22,
    occasion: "everyday",
  },
  {
    pattern:
      /\b(?:database|db|^schemas?$|(?<=database |db )schemas?|migrations|(?:migration \/ )?schema changes?|data models?)\b/,
    title: "Database",
    when: "before writing a query or a migration, or changing a table, column or model",
    sign: /table|column|migration|sql|quer[yi]|index|foreign key|\w_id\b/gi,
    risk: 4,
    occasion: "some",
    isDecisive: true,
  },
  {
    pattern: /\b(?:(?:rest )?(?:api )?endpoints|api routes|(?:rest|http) api)\b/,
    title: "API",
    when: "before calling, adding or changing an endpoint",
    sign: /\b(?:GET|POST|PUT|PATCH|DELETE)\b|[ `]\/\w|[Ee]ndpoint|[Rr]oute/g,
    risk: 2,
    occasion: "some",
  },
  {
    pattern: /\b(?:pull requests?|prs?|code reviews?)\b/,
    title: "Pull requests",
    when: "before opening, updating or reviewing a pull request",
    risk: 25,
    occasion: "everyday",
    isDecisive: true,
  },
  {
    pattern: /\b(?:(?:ui|ui\/ux|visual) )?design (?:system|tokens|language|rules|standards|guidelines)\b/,
    title: "Visual design",
    when: "before adding or changing any UI or styling",
    risk: 6,
    occasion: "some",
    sign: /\b(?:colou?rs?|fonts?|css|tailwind|spacing|typography|buttons?|icons?)\b/gi,
  },
  {
    pattern: /\b(?:i18n|l10n|internationali[sz]ation|locali[sz]ation|translations?$)\b/,
    title: "Translations",
    when: "before adding or changing any user-facing text, or a translation",
    sign: /locale|language|translat|i18n/gi,
    risk: 12,
    occasion: "some",
    isDecisive: true,
  },
  {
    pattern: /\b(?:auth|authentication|authori[sz]ation)\b/,
    title: "Authentication",
    when: "before adding, changing or debugging anything that involves login, sessions, tokens or permissions",
    sign: /log ?in|session|password|role/gi,
    risk: 12,
    occasion: "some",
    isDecisive: true,
  },
  {
    pattern: /\blogging\b/,
    title: "Logging",
    when: "before adding or changing a log call or other output",
    risk: 16,
    occasion: "some",
    isDecisive: true,
  },
  {
    pattern: /^(?:docs|documentation)(?= (?:standards|conventions|guidelines|style)|$)/,
    title: "Documentation",
    when: "before writing or changing documentation, the README or the changelog",
    risk: 16,
    occasion: "some",
  },
  {
    pattern: /\b(?:(?:design|architectur(?:e|al)|technical) decisions|(?:core|key) concepts)\b/,
    title: "Design",
    when: "before adding a feature or changing how a part of the system works",
    risk: 32,
  },
  {
    pattern: /^(?:(?:common|known|key) )?(?:gotchas|pitfalls|learnings|lessons(?: learned)?)$/,
    title: "Pitfalls",
    when: "when something behaves unexpectedly, and before changing anything that it covers",
    risk: 60,
    isDominant: true,
  },
  LAYOUT,
  ARCHITECTURE,
  EXAMPLES,
  {
    pattern: /\b(?:glossary|terminology)\b/,
    title: "Glossary",
    when: "before naming something, or when a project term is unclear",
    risk: 22,
  },
  REFERENCE,
  {
    pattern: /^(?:(?:key|core|main|implemented|current) )?features$/,
    title: "Features",
    when: "before changing or extending an existing feature",
    risk: 8,
  },
  {
    pattern: /^(?:(?:key|core|main|external|active) )?(?:dependencies|technologies)$/,
    title: "Dependencies",
    when: "before choosing, adding or upgrading a dependency",
    risk: 12,
  },
  STACK,
  BACKGROUND,
];
