import type { ReactiveController } from 'lit';
import type { Emit } from './events.js';
import { find, type Host } from './host.js';

/** Tells the host when a sheet opens or closes, and redraws when the panel changes size, as a host's content can make it. */
export class PanelWatch implements ReactiveController {
  #host: Host;
  #emit: Emit;
  #observer?: ResizeObserver;
  #panel: HTMLElement | null = null;
  #height?: number;
  #wasOpen = false;
  #isCovered = false;

  constructor(host: Host, emit: Emit) {
    this.#host = host;
    this.#emit = emit;
    host.addController(this);
  }

  /** Says whether this update draws a panel or a sheet. A search for one that is not there would go through every cell. */
  expect(isCovered: boolean): void {
    this.#isCovered = isCovered;
  }

  hostUpdated(): void {
    this.#observe(this.#isCovered && this.#host.isConnected ? find(this.#host, '[part=message]') : null);
    // Growing may take away the panel's scrollbar. WebKit then misplaces the panel until the stage changes once more.
    if (this.#panel?.scrollHeight !== this.#height) for (const gap of [21, 20]) this.#makeRoom(gap);
    const open = this.#isCovered && find(this.#host, '[data-sheet]') !== null;
    if (open !== this.#wasOpen) this.#emit('sheet-toggle', { open: (this.#wasOpen = open) });
  }

  hostDisconnected(): void {
    this.#observe(null);
  }

  #makeRoom(gap: number): void {
    const height = (this.#height = this.#panel?.scrollHeight);
    find(this.#host, '.layout')!.style.setProperty('--panel', height ? `${height + gap}px` : '');
  }

  #observe(panel: HTMLElement | null): void {
    if (panel === this.#panel) return;
    this.#observer?.disconnect();
    if ((this.#panel = panel)) (this.#observer ??= new ResizeObserver(() => this.#host.requestUpdate())).observe(panel);
  }
}
