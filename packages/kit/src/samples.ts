const TEST_DATA = /(?:^|\/)_*(?:[\w.]{1,30}[-_]|test)?(?:fixtures?|snapshots|test[-_]?data)_*(?:\/|$)/i;

const SAMPLE_FOLDER =
  /(?:^|\/)(?:_*(?:(?!e?mail)[\w.]{1,30}[-_.])?templates?_*|_*(?:examples?|samples?)_*\/[^/]+)\//i;
const TRANSLATION_FOLDER =
  /(?:^|\/)(?:docs?|i18n|locales?|translations)\/(?:[a-z]{2}[-_][A-Za-z]{2,4}|ar|de|es|fr|id|it|ja|ko|nl|pl|pt|ru|th|tr|uk|vi|zh)\//;

/**
 * Whether a path lies in a fixture, a template, an example project or a translation, and so instructs nobody
 * here. Give a folder with a closing slash.
 */
export const isSample = (path: string): boolean =>
  TEST_DATA.test(path) || SAMPLE_FOLDER.test(path) || TRANSLATION_FOLDER.test(path);
