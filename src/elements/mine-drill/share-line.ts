/** Offers a line to the share sheet, or else to the clipboard. A sandboxed frame may allow neither. */
export async function shareLine(text: string): Promise<'shared' | 'copied' | 'refused'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // The player closed the share sheet.
    if ((error as Error).name === 'AbortError') return 'shared';
    return (
      navigator.clipboard?.writeText(text).then(
        () => 'copied' as const,
        () => 'refused' as const,
      ) ?? 'refused'
    );
  }
}
