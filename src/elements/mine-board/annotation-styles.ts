import { css } from 'lit';

/** A rule that names a class is not even tried on the hundreds of cells that lack it, so these all name `.marked`. */
export const annotationStyles = css`
  :where(.marked)[part~='tone-a'] {
    --tone: var(--tone-a);
    --on-tone: var(--on-tone-a);
  }
  :where(.marked)[part~='tone-b'] {
    --tone: var(--tone-b);
    --on-tone: var(--on-tone-b);
  }
  :where(.marked)[part~='tone-c'] {
    --tone: var(--tone-c);
    --on-tone: var(--on-tone-c);
  }
  :where(.marked)[part~='tone-d'] {
    --tone: var(--tone-d);
    --on-tone: var(--on-tone-d);
  }
  :where(.marked)[part~='dimmed']:not(:focus-visible) {
    opacity: 0.35;
  }
  :where(.marked)[part~='odds'] .glyph {
    font-size: 0.72em !important;
  }
  .marked:is([part~='start'], [part~='safe']) {
    color: var(--on-safe);
    background-color: var(--safe);
    --tone-glaze: #0000;
    --solid: var(--on-safe);
  }
  :where(.marked)[part~='mined'][part~='odds'] {
    --solid: var(--flagstone-flag-color, var(--own-on-covered, var(--flag)));
  }
  .marked[part~='mined']:not([part~='odds']) {
    color: var(--on-hit);
    background-color: var(--flagstone-hit-color, var(--hit));
  }
  :where(.marked)[part~='clue'] {
    outline: max(2px, var(--unit) * 0.12) solid var(--tone, var(--ring));
    outline-offset: min(-2px, var(--unit) * -0.12);
  }
  :where(.marked)[part~='guess'] {
    outline: max(3px, var(--unit) * 0.2) solid var(--guess);
    outline-offset: min(-3px, var(--unit) * -0.2);
  }
  .marked[part~='clue']:focus-visible {
    box-shadow: inset 0 0 0 5px var(--tone, var(--ring));
  }
  .marked[part~='area'] {
    --stripe: max(4px, var(--unit) * 0.34);
    color: var(--on-tone, var(--on-tone-a));
    background-image: var(--stripes);
    --stripes: repeating-linear-gradient(
      135deg,
      var(--tone, var(--tone-a)) 0 calc(var(--stripe) - 1.5px),
      var(--tone, var(--card)) 0 var(--stripe),
      var(--tone, var(--tone-b)) 0 calc(2 * var(--stripe) - 1.5px),
      var(--tone, var(--card)) 0 calc(2 * var(--stripe))
    );
  }
  /* What is only supposed is drawn hollow, so that it cannot be taken for what is known. */
  .marked:is([part~='supposed'], [part~='consequence']) {
    color: var(--text);
    background-color: var(--card);
    background-image: none;
    outline: 2px dashed var(--text);
    outline-offset: -3px;
  }
  .marked[part~='latest']:is([part~='supposed'], [part~='consequence']) {
    color: var(--on-gold);
    background-color: var(--gold);
    outline-color: currentColor;
  }
  .marked:is([part~='next'], [part~='asked']) {
    position: relative;
    outline: max(2px, var(--unit) * 0.16) solid var(--text);
    outline-offset: -1px;
    box-shadow: inset 0 0 0 3px var(--page);
  }

  /* A cell's corners: a number's letter or the flag under a mark, and a badge. */
  :where(.marked)[data-letter],
  :where(.marked)[data-badge],
  .flagged-too {
    position: relative;
  }
  :where(.marked)[data-letter]::before,
  :where(.marked)[data-badge]::after,
  [role='gridcell'] .corner {
    --side: max(11px, var(--pitch) * 0.38);
    position: absolute;
    box-sizing: border-box;
    min-width: var(--side);
    height: var(--side);
    border-radius: var(--side);
    font-size: calc(var(--side) * 0.76);
    line-height: var(--side);
  }
  :where(.marked)[data-letter]::before {
    /* The second form keeps it from a screen reader, which has the label. Firefox before 128 knows only the first. */
    content: attr(data-letter);
    content: attr(data-letter) / '';
    inset: -3px auto auto -3px;
    color: var(--on-tone, var(--on-accent));
    background: var(--tone, var(--ring));
  }
  :where(.marked)[data-badge]::after {
    content: attr(data-badge);
    content: attr(data-badge) / '';
    inset: auto -2px -2px auto;
    color: var(--text);
    background: var(--card);
    box-shadow: inset 0 0 0 1.5px var(--tone, var(--text));
  }
  :where(.marked):is([part~='supposed'], [part~='consequence'])[data-badge]::after {
    border-radius: 3px;
    color: var(--card);
    background: var(--text);
    box-shadow: none;
  }
  [role='gridcell'] .corner {
    inset: -2px auto auto -2px;
    width: var(--side);
    color: var(--on-covered);
    background: var(--flagstone-covered-color, var(--covered));
    box-shadow: 0 0 0 1px var(--card);
    --solid: var(--flagstone-flag-color, var(--flag));
  }
`;
