import intersects from "semver/ranges/intersects.js";
import minVersion from "semver/ranges/min-version.js";
import validRange from "semver/ranges/valid.js";
import type { Declaration } from "../../stale/declared/index.ts";
import type { Claim } from "./claims.ts";

/** A patch release is not worth an edit, so `15.4.2` is judged as `15.4`. */
const seriesOf = (version: string): string => version.split(".", 2).map(Number).join(".");

/** The lowest version that a declaration allows, in as many parts as the stated one has. */
export function lowestOf({ range }: Declaration, stated: string): string {
  return (minVersion(range)?.version ?? "").split(".", stated.split(".").length).join(".");
}

/** Whether all that a declaration allows is newer than a version. */
export const isPast = (declaration: Declaration, stated: string): boolean =>
  !intersects(`<=${seriesOf(stated)}`, declaration.range);

const MOST_MAJORS_AHEAD = 20;

/** Whether a bare number lies too far ahead of a declaration to be a version, as in "zustand (70+ stores)". */
export const isCount = ({ isBare, version }: Claim, declaration: Declaration): boolean =>
  isBare && Number(version.text) > Number(lowestOf(declaration, version.text)) + MOST_MAJORS_AHEAD;

/** How many minor releases lie between a stated version and a declared one of the same major. */
export function minorsApart(declaration: Declaration, stated: string): number | undefined {
  const [major, minor] = stated.split(".");
  const lowest = minVersion(declaration.range);
  return lowest?.major === Number(major) ? Math.abs(lowest.minor - Number(minor)) : undefined;
}

/** The nearest declaration that contradicts a claim, if none supports it. */
export function contradiction(claim: Claim, declarations: Declaration[]): Declaration | undefined {
  // A tag such as `latest` may stand for any version.
  const known = declarations.filter(({ range }) => validRange(range) !== null);
  if (declarations.some((each) => each.kind === "dependency" && !known.includes(each))) return undefined;
  const stated = seriesOf(claim.version.text);
  const allows = ({ range }: Declaration) => intersects(stated, range);
  const minimums = known.filter(({ kind }) => kind === "minimum");
  const others = known.filter(({ kind }) => kind !== "minimum");

  // "pnpm 8+" is true of a manifest that names one later release.
  if (
    claim.isFloor &&
    minimums.some(
      ({ path, range }) =>
        path.endsWith(".json") && /^[\d.]+$/.test(range) && intersects(`>=${stated}`, range),
    )
  )
    return undefined;
  if (minimums.length > 0 && minimums.every((each) => isPast(each, stated))) return minimums[0];
  // "20+" is true of a project that happens to use 22.
  if (claim.isFloor) {
    const isBelow = ({ range }: Declaration) => !intersects(`>=${stated}`, range);
    // What an image is built on is no demand on a developer's machine.
    const demands = others.filter(({ path }) => !path.endsWith("Dockerfile"));
    return minimums.length === 0 && others.every(isBelow) ? demands[0] : undefined;
  }
  if (others.some(allows) || minimums.some((each) => lowestOf(each, stated) === stated)) return undefined;
  // An image that lags behind the text is as likely the one that is out of date.
  const [other] = others.filter((each) => !each.path.endsWith("Dockerfile") || isPast(each, stated));
  return other ?? (minimums.some(allows) ? undefined : minimums[0]);
}
