import { html, type TemplateResult } from 'lit';
import { readPosition } from '../../../mines/formats/mine-position.js';
import { frameLink } from '../../base/navigation.js';
import { solveOnce } from '../../data/solve-once.js';
import { learnStrings } from '../../learn/strings.js';
import { language, strings } from '../../locales/index.js';
import { send } from '../../share/send.js';
import { sharePosition } from '../../share/share.js';
import { closing, openDialog } from '../../ui/dialog.js';
import { describeError } from '../../ui/errors.js';
import { typingField } from '../../widgets/fields.js';
import { positionPicture } from '../../widgets/pictures.js';
import { keepSet, readSet } from './kept.js';

/** Shares the position, or gathers positions into a set of exercises and shares that. */
export async function openShareDialog(position: string): Promise<void> {
  const texts = strings.analysis;
  let set = await readSet();
  let [problem, heading] = ['', ''];
  openDialog(strings.share, dialog => {
    const change = (positions: string[]): void => {
      keepSet((set = positions));
      problem = '';
      dialog.redraw();
    };
    const add = async (): Promise<void> => {
      try {
        if (Number.isNaN(readPosition(position).mines)) throw new Error(texts.needsMines);
        if (!(await solveOnce('drillFromPosition', position))) throw new Error(learnStrings.drill.nothingProvable);
        change([...new Set([...set, position])]);
      } catch (error) {
        problem = describeError(error);
        dialog.redraw();
      }
    };
    const shareSet = (): unknown =>
      send(
        frameLink('mine-drill', [
          ['lang', language],
          ['heading', heading],
          ['positions', set.join(' ')],
        ]),
        texts.invitation,
      );
    const renderOne = (text: string, index: number): TemplateResult =>
      html`<button class="tile" @click=${() => change(set.toSpliced(index, 1))}>
        ${positionPicture(readPosition(text))}<small>${texts.removeFromSet(index + 1)}</small>
      </button>`;
    return html`<button class="primary" @click=${closing(dialog, () => sharePosition(position))}>
        ${texts.sharePosition}
      </button>
      <h3>${texts.set} <small>${texts.aboutSet}</small></h3>
      <div class="tiles recent">${set.map(renderOne)}</div>
      ${set.length ? typingField(strings.embed.title, heading, typed => void (heading = typed)) : ''}
      <p class="problem" role="alert">${problem}</p>
      <div class="buttons">
        <button aria-disabled=${set.includes(position)} @click=${add}>${texts.addToSet}</button>
        <button aria-disabled=${!set.length} @click=${() => set.length && closing(dialog, shareSet)()}>
          ${texts.shareSet}
        </button>
      </div>`;
  });
}
