/** A value as typed on a command line: JSON, a YAML list or map, or else plain text. */
export async function parseValue(text: string, name: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    return /^[[{]/.test(text) ? (await import("./yaml.ts")).parseYaml(text, name) : text;
  }
}
