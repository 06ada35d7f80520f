import { messageOf } from "@loadlint/core/engine";

const REASONS: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of its path is not a folder",
  EISDIR: "it is a folder",
  EEXIST: "it already exists",
  EBUSY: "another program is using it",
  ELOOP: "its links form a loop",
};

export const codeOf = (thrown: unknown): string | undefined =>
  (thrown as NodeJS.ErrnoException | undefined)?.code;

/** Why a file operation failed, as a lower-case phrase. */
export const reasonOf = (thrown: unknown): string => REASONS[codeOf(thrown) ?? ""] ?? messageOf(thrown);
