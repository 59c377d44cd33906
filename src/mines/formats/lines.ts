export interface Line {
  /** Without any white space. */
  cells: string;
  text: string;
  /** How a message points at it. */
  place: string;
}

export const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/;

/** The lines that hold anything. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(LINE_END).forEach((line, index) => {
    const cells = line.replace(/[\s\u200b]+/g, '');
    if (cells) lines.push({ cells, text: line.trim(), place: `Line ${index + 1}` });
  });
  return lines;
}
