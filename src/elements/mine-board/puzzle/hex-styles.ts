import { css } from 'lit';

/** A clipped cell can have no outline, so its gap and its ring are three bands across it, one for each pair of sides. */
export const hexStyles = css`
  .hex [role='grid'] {
    background: none;
    line-height: calc(var(--pitch) * 1.1547);
    --unit: calc(var(--pitch) * 0.5);
  }
  .hex [role='row'] {
    pointer-events: none;
  }
  .stage.hex [role='row'] [role='gridcell'][part][class] {
    --gap: calc(50% - var(--pitch) / 2 + 1px);
    --far-gap: calc(50% + var(--pitch) / 2 - 1px);
    --band:
      var(--page) var(--gap), var(--edging, #0000) calc(var(--gap) + 0.6px) calc(var(--gap) + var(--thick, 3px)),
      #0000 calc(var(--gap) + var(--thick, 3px) + 0.6px) calc(var(--far-gap) - var(--thick, 3px) - 0.6px),
      var(--edging, #0000) calc(var(--far-gap) - var(--thick, 3px)) calc(var(--far-gap) - 0.6px),
      var(--page) var(--far-gap);
    height: calc(var(--pitch) * 1.1547);
    border: 0;
    border-radius: 0;
    outline: 0;
    box-shadow: none;
    background-image:
      linear-gradient(90deg, var(--band)), linear-gradient(30deg, var(--band)), linear-gradient(150deg, var(--band)),
      var(--fill, linear-gradient(var(--tone-glaze, #0000) 0 0));
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
    pointer-events: auto;
  }
  :where(.hex) :is([part~='open'], [part~='pressed']) {
    --edging: var(--rule);
    --thick: 1px;
  }
  :where(.hex) [part~='area']:not([part~='supposed'], [part~='consequence']) {
    --fill: var(--stripes);
  }
  .hex :is([part~='counted'], [part~='counting']) {
    --edging: var(--reach);
    --thick: 3px;
  }
  .hex [part~='broken'] {
    --edging: var(--flagstone-hit-color, var(--hit));
    --thick: 3px;
  }
  .hex :is([part~='clue'], [part~='guess']) {
    --edging: var(--tone, var(--ring));
    --thick: 3px;
  }
  .hex :is([part~='supposed'], [part~='consequence']) {
    --edging: var(--text);
    --thick: 1.5px;
  }
  .hex :is([part~='next'], [part~='asked'], :focus-visible) {
    --edging: var(--text);
    --thick: 4px;
  }
  .hex [role='gridcell'][data-letter]::before,
  .hex [role='gridcell'] .corner {
    --side: max(11px, var(--pitch) * 0.33);
    inset: 17% auto auto 3%;
  }
  .hex [role='gridcell'][data-badge]::after {
    --side: max(11px, var(--pitch) * 0.33);
    inset: auto 3% 17% auto;
  }
`;
