import type { LitElement, ReactiveController } from 'lit';
import type { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
import { openLayer } from '../base/browser-history.js';
import { applySettings } from '../settings/board-settings.js';
import './board-screen.css';

/** Sets a board up for its screen: it has the player's settings and keeps the keys, and Back closes its sheet. */
export class BoardController implements ReactiveController {
  #board: MineBoard | PegBoard;
  #followsSettings: boolean;
  #isSheetOpen = false;
  #isShown = false;
  #dropLayer?: () => void;

  /** A screen that overrides some settings takes them `once`. */
  constructor(screen: LitElement, board: MineBoard | PegBoard, settings: 'once' | 'always') {
    this.#board = board;
    this.#followsSettings = settings === 'always';
    applySettings(board);
    (board as HTMLElement).addEventListener('sheet-toggle', ({ detail }) => {
      this.#follow(detail.open, this.#isShown);
      screen.requestUpdate();
    });
    // Otherwise Space or Enter, meant for a cell, would press the clicked button again.
    screen.addEventListener(
      'click',
      event => event.detail && (event.target as Element).closest('button')?.blur(),
      true,
    );
    screen.addController(this);
  }

  get isSheetOpen(): boolean {
    return this.#isSheetOpen;
  }

  hostConnected(): void {
    this.#follow(this.#isSheetOpen, true);
  }

  hostDisconnected(): void {
    this.#follow(this.#isSheetOpen, false);
  }

  hostUpdate(): void {
    if (this.#followsSettings) applySettings(this.#board);
  }

  #follow(isOpen: boolean, isShown: boolean): void {
    [this.#isSheetOpen, this.#isShown] = [isOpen, isShown];
    this.#dropLayer?.();
    this.#dropLayer =
      isOpen && isShown ? openLayer(() => this.#board.perform('close') && this.#board.updateComplete) : undefined;
  }
}
