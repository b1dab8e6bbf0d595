export interface JsonLine {
  /** Counted from 1. */
  line: number;
  /** Undefined if the line is not a JSON object. */
  fields: Readonly<Record<string, unknown>> | undefined;
}

/** Every line that is not blank. */
export function parseJsonLines(text: string): JsonLine[] {
  return text.split(/\r\n?|\n/).flatMap((source, index) => {
    // Trimming also drops the byte order marks that joining files leaves at the start of lines.
    const trimmed = source.trim();
    return trimmed === "" ? [] : [{ line: index + 1, fields: parseObject(trimmed) }];
  });
}

function parseObject(source: string): JsonLine["fields"] {
  try {
    return source.startsWith("{") ? JSON.parse(source) : undefined;
  } catch {
    return undefined;
  }
}
