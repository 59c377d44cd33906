/** Says what is wrong in a form or field, where it can be seen. Empty text clears it. */
export function showProblem(holder: Element, text: string): void {
  const problem = holder.querySelector('.problem')!;
  problem.textContent = text;
  if (text) problem.scrollIntoView({ block: 'nearest' });
}
