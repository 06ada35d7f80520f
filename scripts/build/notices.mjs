import fs from "node:fs";
import path from "node:path";

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

function noticeOf(folder) {
  const manifest = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const { name, version, license = manifest.licenses?.[0].type, author } = manifest;
  const texts = fs
    .readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|copying|notice|third-?party-?notices)/i.test(file))
    .map((file) => fs.readFileSync(path.join(folder, file), "utf8").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} has no licence, so it cannot be bundled`);
  if (texts.length === 0 && author) texts.push(`Copyright ${author.name ?? author}`);
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** The licence of every package that these modules come from. */
export function thirdPartyNotices(moduleIds) {
  const folders = new Set(moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id) ?? []));
  const notices = [...folders].map(noticeOf).sort();
  return `${["The loadlint bundle holds code from these packages.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
