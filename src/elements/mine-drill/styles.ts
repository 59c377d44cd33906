import { css } from 'lit';

export const drillStyles = css`
  .frame {
    overflow: auto;
  }
  .lesson {
    display: flex;
    flex-direction: column;
    flex: auto;
    gap: 6px;
    min-height: 0;
    padding: 10px;
  }
  :host {
    width: min(100%, 36em);
    margin: 1em auto;
    border-radius: 16px;
  }
  [part='heading'],
  [part='error'] {
    margin: 0;
    padding-block: 4px;
  }
  p {
    margin: 0;
  }
  p::before {
    content: none;
  }
  [part='task'] {
    font-size: 1.15em;
    font-weight: 700;
    text-align: center;
  }
  .right {
    color: var(--safe);
  }
  .wrong {
    color: var(--accent);
  }
  .figures {
    display: flex;
    justify-content: space-between;
    padding-inline: 6px;
    font-size: 0.85em;
    color: var(--quiet);
  }
  mine-board {
    flex: 1 1 auto;
    min-height: 9em;
    /* The board keeps clear of an explanation, whatever its height. */
    --strictly: 0;
  }
  [part='coach'] {
    padding: 10px 12px;
    border-radius: var(--round);
    color: var(--text);
    background: var(--card);
  }
  /* Room for most of what it says, so that the buttons stay still. */
  [part='coach'] p {
    min-height: 4em;
    user-select: text;
  }
  .actions {
    margin-block-start: 6px;
  }
  .actions .forward {
    margin-inline-start: auto;
  }
  [part='coach'] .actions > button:first-child {
    color: var(--text);
    background: var(--soft);
  }
  [part='coach'] .actions > button:is(.forward, [aria-pressed='true']) {
    color: var(--card);
    background: var(--text);
  }
`;
