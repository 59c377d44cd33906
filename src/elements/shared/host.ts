import type { ReactiveControllerHost } from 'lit';

/** All that a controller may know of its element. */
export interface Host extends ReactiveControllerHost {
  readonly isConnected: boolean;
  readonly ownerDocument: Document;
  readonly renderRoot: HTMLElement | DocumentFragment;
}

export const find = (host: Host, selector: string): HTMLElement | null => host.renderRoot.querySelector(selector);

/** Gives the focus to the cell that has the cursor. */
export const focusBoard = (host: Host): void =>
  find(host, '[role=grid] [tabindex="0"]')?.focus({ preventScroll: true });

/** Focus on a button that is about to go would fall out of the board, and take its keys along. */
export function rescueFocusFrom(host: Host, selector: string): void {
  if (host.renderRoot && find(host, `${selector}:focus-within`)) focusBoard(host);
}

export function afterFirstRender(host: Host, work: () => void): void {
  const once = {
    hostUpdated(): void {
      host.removeController(once);
      work();
    },
  };
  host.addController(once);
}

/** Kept once what has changed is drawn. An element outside a page draws nothing. */
export async function drawn(host: Host): Promise<void> {
  if (host.isConnected) await host.updateComplete;
}
