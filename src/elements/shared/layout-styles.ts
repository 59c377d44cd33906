import { css } from 'lit';

/** Where the parts of the frame go: in a column, beside the board on a low screen, or with a host's aside on a wide one. */
export const layoutStyles = css`
  .layout {
    position: relative;
    flex: auto;
    min-height: 0;
    display: grid;
    grid-template: 'heading' auto 'problem' auto 'bar' auto 'notice' auto 'stage' minmax(0, 1fr) 'controls' auto / 100%;
    /* The room that a board leaves below itself for a message, if it can. */
    --reserve: 6.5em;
  }
  .bare {
    --reserve: 0px;
  }
  [part='heading'] {
    grid-area: heading;
  }
  [part='error'] {
    grid-area: problem;
  }
  .bar {
    grid-area: bar;
  }
  .notes {
    grid-area: notice;
  }
  [name='aside'] {
    display: none;
  }
  .stage,
  .veil,
  [part='message'] {
    grid-area: stage;
  }
  [part='controls'] {
    grid-area: controls;
  }
  /* Where both cannot have room, a result or an explanation matters more than the buttons. */
  .has-result > .end {
    grid-row-end: controls;
    inset-block-end: 4px;
  }
  @media (max-height: 640px) {
    [part='message']:is(.end, .sheet) {
      grid-row-end: controls;
      inset-block-end: 6px;
    }
  }
  @media (max-height: 480px) {
    @container (min-width: 480px) {
      .layout:not(.bare) {
        grid-template:
          'stage heading' auto 'stage problem' auto 'stage bar' auto 'stage notice' auto 'stage note' minmax(0, 1fr)
          'stage controls' auto / minmax(0, 1fr) 220px;
        --reserve: 0px;
      }
      :not(.bare) > .bar {
        align-items: start;
      }
      :not(.bare) > .bar > [part='status'] {
        padding-block: 0;
        padding-inline: 8px;
        font-size: 12px;
      }
      .has-title:not(.bare) [part='status'] {
        grid-template: 'title title' 46px 'count time' auto / 1fr 1fr;
        margin-inline: -40px;
      }
      .has-title:not(.bare) [name='title'] {
        margin-inline: 34px;
      }
      .has-title:not(.bare) .bar > slot {
        display: block;
        z-index: 1;
      }
      :not(.bare) > .bar .count > span {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
      [part='controls'] {
        gap: 4px;
        padding: 4px;
        font-size: 14px;
        --spread: 0;
      }
      /* Where they take two rows, the switch has the first, so that no button is left alone. */
      [part='controls']:has([part~='fit-button']:not([part~='whole'])) .switch {
        margin-inline: 25%;
      }
      [part='controls']:has([part~='undo-button']) {
        padding-inline: 20px;
      }
      [part='controls'] button {
        --flow: column !important;
        --least: 50px !important;
        --sides: 3px !important;
        --label: 11px !important;
      }
      :not(.bare) > [part='message'] {
        grid-area: note;
        inset-inline: 4px;
        max-height: calc(100% - 4px);
        font-size: 13px;
      }
      /* These need more room than the side has, and reach over the board's end. */
      .layout > [part='message']:is(.sheet, .end, .acts) {
        grid-area: 1 / 1 / -1 / -1;
        inset: auto 6px 6px;
        width: clamp(290px, 45%, 24em);
        max-height: calc(100% - 12px);
        margin-inline: auto 0;
        font-size: 0.85em;
      }
      .layout > [part='message'].acts {
        width: 210px;
      }
      .layout.bare > [part='message'].sheet {
        grid-area: stage;
      }
    }
  }
  @media (min-height: 481px) {
    @container (min-width: 56em) {
      .has-aside {
        grid-template:
          'heading .' auto 'problem .' auto 'bar .' auto 'stage note' minmax(0, 1fr) 'controls note' auto
          'notice note' auto / minmax(0, 1fr) 20em;
        column-gap: 12px;
        --reserve: 0px;
      }
      .has-aside > [name='aside'] {
        grid-area: note;
        display: block;
        min-height: 0;
      }
      .has-aside > [part='message'][part] {
        grid-area: note;
        inset: 0 0 auto;
        max-height: 100%;
        box-shadow: none;
      }
      .has-aside > [part='message'] ~ [name='aside'] {
        visibility: hidden;
      }
      /* Its buttons are at its foot, so here it would move them as it grew. */
      .has-aside > [part='message'].sheet {
        display: flex;
        flex-direction: column;
        justify-content: space-between;
        min-height: min(100%, 19em);
      }
    }
  }
`;
