import type { Document } from "@loadlint/core";
import { memoize } from "@loadlint/kit";

/** What a split needs to know of a language other than English. */
export interface Language {
  /** Letters or words that are frequent in it. */
  sign: RegExp;
  /** Headings of what applies to every task: rules, commands and the overview. */
  staying: RegExp;
  /** A ban or a duty. */
  demand: RegExp;
  pointer(link: string, subjects: readonly string[]): string;
  /** The pointer to a map of the code. */
  lookup(link: string): string;
  origin(link: string): string;
}

const quoted = (subjects: readonly string[], open: string, close: string, between = ", "): string =>
  subjects.map((subject) => open + subject + close).join(between);

/** Japanese comes before Chinese, whose characters it shares. */
const LANGUAGES: readonly Language[] = [
  {
    sign: /[\u3040-\u30ff]/g,
    staying:
      /ルール|規約|規則|原則|方針|禁止|必須|重要|注意|コマンド|概要|ワークフロー|ガイドライン|チェックリスト|コミット|セキュリティ|目次/,
    demand: /禁止|必ず|必須|しないこと|してはいけ|してはなら/,
    pointer: (link, subjects) => `${quoted(subjects, "「", "」", "")}に関わる作業の前に ${link} を読むこと。`,
    lookup: (link) => `ファイルを追加する前や、コードの場所を探すときは ${link} を読むこと。`,
    origin: (link) => `このページは ${link} の一部です。`,
  },
  {
    sign: /[\uac00-\ud7af]/g,
    staying: /규칙|원칙|금지|필수|중요|주의|명령|개요|컨벤션|워크플로|가이드라인|체크리스트|커밋|보안|목차/,
    demand: /금지|반드시|절대|필수|하지 (?:마|말)/,
    pointer: (link, subjects) => `${quoted(subjects, '"', '"')} 관련 작업 전에 ${link} 문서를 읽으세요.`,
    lookup: (link) => `파일을 추가하기 전이나 코드 위치를 찾을 때 ${link} 문서를 읽으세요.`,
    origin: (link) => `이 문서는 ${link}의 일부입니다.`,
  },
  {
    sign: /[\u4e00-\u9fff]/g,
    staying:
      /规则|規則|规范|規範|原则|原則|约定|约束|准则|禁止|必须|必須|必读|强制|红线|铁律|重要|注意|命令|指令|概述|概览|简介|工作流|风格|要求|清单|提交|安全|^目录$/,
    demand: /禁止|不要|不得|严禁|嚴禁|必须|必須|务必|切勿/,
    pointer: (link, subjects) => `任务涉及${quoted(subjects, "「", "」", "")}时，先阅读 ${link}。`,
    lookup: (link) => `新增文件或查找代码位置时，先阅读 ${link}。`,
    origin: (link) => `本页是 ${link} 的一部分。`,
  },
  {
    sign: /[ыэё]|что|для/gi,
    staying:
      /правил|соглашени|принцип|запре[тщ]|обязательн|важн|команд|обзор|о проекте|стил|коммит|безопасн|содержание/i,
    demand: /никогда|нельзя|запрещ|обязательно|всегда/i,
    pointer: (link, subjects) =>
      `Прочитайте ${link}, если задача касается темы: ${quoted(subjects, "«", "»")}.`,
    lookup: (link) => `Прочитайте ${link}, прежде чем добавлять файл или искать нужный код.`,
    origin: (link) => `Эта страница — часть ${link}.`,
  },
  {
    sign: / (?:não|uma|são|com|em|do|da|para o) /gi,
    staying:
      /regra|conven[çc]|princ[íi]pio|diretriz|padr[õo]es|proibi|obrigat|importante|cr[íi]tic|comando|vis[ãa]o geral|fluxo de trabalho|estilo|seguran|[íi]ndice/i,
    demand: /\b(?:nunca|sempre|proibido|obrigatório|não (?:use|faça|deve))\b/i,
    pointer: (link, subjects) => `Leia ${link} quando a tarefa envolver ${quoted(subjects, '"', '"')}.`,
    lookup: (link) => `Leia ${link} antes de criar um arquivo ou ao procurar onde algo fica.`,
    origin: (link) => `Esta página faz parte de ${link}.`,
  },
  {
    sign: / (?:el|los|las|del|una|con|y) /gi,
    staying:
      /regla|convenci|principio|directri|norma|prohibi|obligatori|importante|cr[íi]tic|comando|resumen|descripci[óo]n|flujo de trabajo|estilo|seguridad|[íi]ndice/i,
    demand: /\b(?:nunca|siempre|prohibido|obligatorio|no (?:uses|usar|debe))\b/i,
    pointer: (link, subjects) =>
      `Lee ${link} cuando la tarea tenga que ver con ${quoted(subjects, "«", "»")}.`,
    lookup: (link) => `Lee ${link} antes de añadir un archivo o cuando busques dónde está algo.`,
    origin: (link) => `Esta página forma parte de ${link}.`,
  },
  {
    sign: / (?:les|des|est|une|pour|dans|avec|et) /gi,
    staying:
      /règle|convention|principe|consigne|interdi|obligatoire|important|critique|commande|aperçu|vue d.ensemble|présentation|style|sécurité|sommaire/i,
    demand: /\b(?:jamais|toujours|interdit|obligatoire|ne pas)\b/i,
    pointer: (link, subjects) =>
      `Lire ${link} avant toute tâche qui concerne ${quoted(subjects, "« ", " »")}.`,
    lookup: (link) => `Lire ${link} avant d'ajouter un fichier ou pour trouver où se situe un élément.`,
    origin: (link) => `Cette page fait partie de ${link}.`,
  },
  {
    sign: / (?:der|das|und|ist|nicht|mit|wird|für) /gi,
    staying:
      /regel|konvention|prinzip|richtlinie|verbot|pflicht|wichtig|kritisch|befehl|kommando|überblick|übersicht|stil|sicherheit|inhalt/i,
    demand: /\b(?:nie|niemals|immer|verboten|muss|müssen)\b/i,
    pointer: (link, subjects) => `Lies ${link}, wenn die Aufgabe ${quoted(subjects, "„", "“")} betrifft.`,
    lookup: (link) => `Lies ${link}, bevor du eine Datei anlegst oder wenn du etwas im Code suchst.`,
    origin: (link) => `Diese Seite gehört zu ${link}.`,
  },
];

const SAMPLE_LENGTH = 30_000;
const LEAST_SIGNS = 20;

/** The language of a file, if it is one of these. */
export const languageOf = memoize(({ text }: Document): Language | undefined => {
  const count = (pattern: RegExp) => text.slice(0, SAMPLE_LENGTH).match(pattern)?.length ?? 0;
  const english = count(/ (?:the|and|is|for|with|to|of) /gi);
  const found = LANGUAGES.map((language) => ({ language, signs: count(language.sign) }));
  const most = Math.max(...found.map(({ signs }) => signs));
  const isWord = ({ sign }: Language) => sign.source.startsWith(" ");
  return found.find(
    ({ language, signs }) =>
      signs > LEAST_SIGNS &&
      (isWord(language) ? signs === most && signs > english : signs > most / 4 && signs > english * 3),
  )?.language;
});
