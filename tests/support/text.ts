/** A list of this many lines. Ten make an item, since the parser's time goes by items. */
export const longList = (lines, textOf) =>
  Array.from({ length: lines }, (_, index) => `${index % 10 === 0 ? "-" : " "} ${textOf(index)}\n`).join("");

/** Lines of 50 characters, line end included. */
export const filler = (lines) => longList(lines, () => "Parcels are weighed before they leave the dock.");
