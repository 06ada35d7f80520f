/** Throws unless the two are equal as JSON. The error carries both, so that test runners show a diff. */
export function assertEqual(actual: unknown, expected: unknown, what: string): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got === wanted) return;
  throw Object.assign(new Error(`${what}: expected ${wanted}, got ${got}`), {
    actual,
    expected,
    showDiff: true,
  });
}
