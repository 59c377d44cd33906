import type { TemplateResult } from 'lit';

/** A button that the result puts before Play again. */
export interface Onward {
  label: string;
  run(): unknown;
}

/** What a screen shows of a result, and beside the board. */
export interface Scores {
  markStale(): void;
  /** To be called before each drawing. */
  follow(showsAside: boolean): void;
  renderResult(): TemplateResult | undefined;
  renderAside(): TemplateResult | undefined;
  /** Where a daily that has been won leads. */
  onwardFromDaily(): Onward;
}
