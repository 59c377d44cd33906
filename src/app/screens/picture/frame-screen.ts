import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { numeric } from '../../../core/checks.js';
import { checkSize } from '../../../mines/rules/size.js';
import { joined } from '../../../page/language.js';
import type { Box } from '../../../picture/pixels.js';
import type { Scan } from '../../../picture/read.js';
import type { Grid } from '../../../picture/tiles.js';
import { SolverClient } from '../../../worker/client.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import { renderNumberForm } from '../../widgets/size-form.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { strings } from '../../locales/index.js';

/** A picture while its board is being found: by the reader, or else by the player. */
export class FrameScreen extends LightElement {
  @state() private frame: Box;
  @state() private stage: 'reading' | 'notFound' | 'framing';
  #solver = new SolverClient();
  #pixels: ImageData;
  #found?: Grid;
  #take: (scan: Scan) => void;

  /** With the grid that was `found`, the player is to mend it. */
  constructor(pixels: ImageData, take: (scan: Scan) => void, found?: Grid) {
    super();
    [this.#pixels, this.#take, this.#found] = [pixels, take, found];
    this.className = 'game with-deck screenshot framing';
    const { width, height } = pixels;
    this.frame = found?.box ?? { x: 0.1 * width, y: 0.1 * height, width: 0.8 * width, height: 0.8 * height };
    this.stage = found ? 'framing' : 'reading';
    if (!found) void this.#read();
  }

  /** Leaving cancels the reading. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#solver.close();
  }

  protected override render(): TemplateResult {
    const [{ screenshot, sizeFields }, isReading] = [strings, this.stage === 'reading'];
    const take = (typed: FormData): void => {
      const { width, height } = checkSize(numeric(typed.get('columns')), numeric(typed.get('rows')), [
        sizeFields.width,
        sizeFields.height,
      ]);
      void this.#read({ box: this.frame, columns: width, rows: height });
    };
    return html`<header>
        ${renderWayOut('learn')}
        <h1>${strings.stuck}</h1>
      </header>
      <picture-view
        .pixels=${this.#pixels}
        .frame=${this.frame}
        .reframe=${isReading ? undefined : (frame: Box) => (this.frame = frame)}
      ></picture-view>
      <div class="deck scrolls">
        <p role="status">
          ${isReading ? screenshot.reading : joined(this.stage === 'notFound' && screenshot.notFound, screenshot.howToFrame)}
        </p>
        <div ?inert=${isReading}>
          ${renderNumberForm(
            [
              ['columns', sizeFields.width, this.#found?.columns ?? ''],
              ['rows', sizeFields.height, this.#found?.rows ?? ''],
            ],
            screenshot.read,
            take,
          )}
        </div>
      </div>`;
  }

  async #read(frame?: Grid): Promise<void> {
    this.stage = 'reading';
    const scan = await this.#solver.run('scanPicture', { picture: this.#pixels, frame }).catch(reportError);
    this.stage = scan === null ? 'notFound' : 'framing';
    if (scan) this.#take(scan);
  }
}

customElements.define('frame-screen', FrameScreen);
