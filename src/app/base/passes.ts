/** Whether a check that throws on bad input accepts this. */
export function passes(check: () => unknown): boolean {
  try {
    return Boolean(check());
  } catch {
    return false;
  }
}
