import { html, type TemplateResult } from 'lit';
import { readPosition } from '../../../mines/formats/mine-position.js';
import { LEVEL_NAMES, LEVELS, type BoardSize, type Level } from '../../../mines/rules/size.js';
import { choiceTile, closing, openDialog } from '../../ui/dialog.js';
import { positionPicture } from '../../widgets/pictures.js';
import { renderSizeForm } from '../../widgets/size-form.js';
import { coveredBoard, resized } from './edits.js';
import { strings } from '../../locales/index.js';

interface Choices {
  position: string;
  earlier: string[];
  /** Takes the same position at another size. */
  edit(position: string): void;
  /** Takes another position. */
  replace(position: string): void;
}

/** Offers another size for the position, a new board, or an earlier position. */
export function openSizeDialog({ position, earlier, edit, replace }: Choices): void {
  const { width, height, mines } = readPosition(position);
  openDialog(strings.analysis.size, dialog => {
    const apply = (size: BoardSize, submitter: HTMLElement | null): void =>
      closing(dialog, () =>
        submitter?.hasAttribute('form') ? replace(coveredBoard(size)) : edit(resized(position, size)),
      )();
    const renderLevel = (name: Level): TemplateResult =>
      choiceTile(
        dialog,
        strings.levels[name],
        () => replace(coveredBoard(LEVELS[name])),
        `${LEVELS[name].width}×${LEVELS[name].height}`,
      );
    const renderEarlier = (text: string): TemplateResult => {
      const kept = readPosition(text);
      return html`<button class="tile" @click=${closing(dialog, () => replace(text))}>
        ${positionPicture(kept)}<small><bdi>${kept.width}×${kept.height}</bdi></small>
      </button>`;
    };
    return html`${renderSizeForm(apply, { width, height, mines }, strings.analysis.apply, 'analysis-size')}
      <button form="analysis-size">${strings.analysis.coverAll}</button>
      <h3>${strings.analysis.newBoard}</h3>
      <div class="tiles">${LEVEL_NAMES.map(renderLevel)}</div>
      <h3 ?hidden=${!earlier.length}>${strings.analysis.recent}</h3>
      <div class="tiles recent">${earlier.map(renderEarlier)}</div>
      <p><small>${strings.analysis.help}</small></p>`;
  });
}
