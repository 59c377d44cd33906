// Screenshots of made-up Minesweepers, drawn in a browser.
import { seededRandom } from '../../src/core/random.ts';
import { readPicture } from '../../src/picture/index.ts';
import { MineGame, randomLayout } from '../../src/mines/index.ts';

/** The rows of a game that is part of the way through. `high` packs mines around a few cells, for a 6, a 7 and an 8. */
export function gameRows(seed, { width, height, mines }, high = false) {
  const random = seededRandom(`${seed} game`);
  const layout = randomLayout({ width, height, mines, start: 0, seed, firstMove: 'opening' });
  const mined = new Set(layout.mined);
  const rings = high ? [6, 7, 8].map((count, at) => [count, (height - 2) * width + 1 + 3 * at]) : [];
  for (const [count, middle] of rings) {
    const around = [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1].map(step => middle + step);
    for (const cell of [middle, ...around]) mined.delete(cell);
    for (const cell of around.slice(0, count)) mined.add(cell);
  }
  const game = new MineGame({ width, height, mined: [...mined].sort((a, b) => a - b) });
  const reach = (0.4 + random(40) / 100) * (width + height);
  const near = [...Array(width * height).keys()].filter(cell => (cell % width) + Math.floor(cell / width) < reach);
  const left = near.filter(cell => mined.has(cell));
  for (const cell of [...rings.map(ring => ring[1]), ...near])
    if (!mined.has(cell) && game.status !== 'won') game.reveal(cell);
  const flags = new Set(left.filter(() => random(3)));
  const face = cell =>
    flags.has(cell) ? 'F' : Number.isInteger(game.position.at(cell)) ? game.position.at(cell) : 'H';
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => face(y * width + x)).join(''),
  );
}

/** A look, at random. */
export function skinOf(seed, fonts = ['sans-serif', 'serif', 'monospace']) {
  const random = seededRandom(`${seed} skin`);
  const pick = (...choices) => choices[random(choices.length)];
  const [isDark, hue, style] = [pick(true, false), random(360), pick('bevel', 'gaps', 'lines', 'chequer', 'shaded')];
  const openLight = isDark ? 10 + random(12) : 78 + random(18);
  const usual = [225, 125, 0, 265, 20, 180, 300, 60];
  const hues = pick(
    usual,
    usual,
    usual.map(() => random(360)),
    undefined,
  );
  const pitch = 15 + random(400) / 10;
  return {
    ...{ style, hue, openLight, pitch, font: `${pick('bold', 'bold', 'normal')} SIZE ${pick(...fonts)}` },
    coveredLight:
      style === 'bevel' ? openLight + (isDark ? 12 : -4) : openLight + (isDark ? 1 : -1) * (14 + random(30)),
    saturation: pick(0, 20, 55),
    inks: usual.map((_, at) => `hsl(${hues?.[at] ?? 0} ${hues ? 85 : 0}% ${isDark ? 68 : 32}%)`),
    stretch: pick(1, 1, 1, 1.1),
    digitSize: 0.6 + random(25) / 100,
    flag: pick('pennant', 'stand', 'banner'),
    margins: [random(300), 70 + random(150), random(300), random(150)],
    page: `hsl(${random(360)} 15% ${pick(12, 50, 96)}%)`,
    jpeg: pitch > 20 ? pick(0, 0, 0.9, 0.7) : 0,
  };
}

/** Runs in a page. Gives a data URL of a window with the board in it. */
export function drawScreenshot([rows, skin]) {
  const { style, pitch, margins, saturation, hue } = skin;
  const [w, h] = [pitch, pitch * skin.stretch];
  const [left, top, width, height] = [margins[0] + 8.3, margins[1] + 0.6, w * rows[0].length, h * rows.length];
  const canvas = Object.assign(document.createElement('canvas'), {
    width: left + width + margins[2] + 9,
    height: top + height + margins[3] + 9,
  });
  const pen = canvas.getContext('2d');
  const tone = light => `hsl(${hue} ${saturation}% ${light}%)`;
  const fill = (color, draw) => ((pen.fillStyle = color), pen.beginPath(), draw(), pen.fill());
  const box = (color, x, y, w, h, radius = 0) => fill(color, () => pen.roundRect(x, y, w, h, radius));
  box(skin.page, 0, 0, canvas.width, canvas.height);
  box(tone(skin.openLight > 50 ? 62 : 4), left - 7, top - 62, width + 14, height + 69);
  pen.font = 'bold 24px sans-serif';
  pen.fillStyle = '#e22';
  pen.fillText('042      1:37', left + 6, top - 22);
  Object.assign(pen, { textAlign: 'center', font: skin.font.replace('SIZE', `${skin.digitSize * pitch}px`) });
  rows.forEach((row, y) =>
    [...row].forEach((face, x) => {
      const [x0, y0, isCovered] = [left + x * w, top + y * h, 'HF'.includes(face)];
      const light = (isCovered ? skin.coveredLight : skin.openLight) + (style === 'chequer' ? ((x + y) % 2) * 4 : 0);
      const shape = (color, ...points) =>
        fill(color, () => points.forEach(([u, v]) => pen.lineTo(x0 + u * w, y0 + v * h)));
      const inset = { gaps: 0.06 * w, chequer: -0.3, bevel: isCovered ? 0.12 * w : 0.6 }[style] ?? 0.6;
      let ground = tone(light);
      if (style === 'bevel' && isCovered) {
        shape(tone(light + 22), [0, 0], [1, 0], [0, 1]);
        shape(tone(light - 25), [1, 1], [1, 0], [0, 1]);
      } else if (style === 'shaded' && isCovered) {
        ground = pen.createLinearGradient(x0, y0, x0 + w / 2, y0 + h);
        [8, -8].forEach((shade, end) => ground.addColorStop(end, tone(light + shade)));
      }
      box(ground, x0 + inset, y0 + inset, w - 2 * inset, h - 2 * inset, style === 'gaps' ? 0.12 * w : 0);
      if (face === 'F') {
        const pole = light > 45 ? '#111' : '#eee';
        if (skin.flag === 'stand') {
          shape(pole, [0.5, 0.25], [0.57, 0.25], [0.57, 0.68], [0.75, 0.8], [0.27, 0.8], [0.5, 0.68]);
          shape('#e11', [0.57, 0.2], [0.57, 0.52], [0.25, 0.36]);
        } else {
          shape(skin.flag === 'banner' ? pole : '#f52', [0.3, 0.22], [0.37, 0.22], [0.37, 0.8], [0.3, 0.8]);
          if (skin.flag === 'banner') shape(pole, [0.3, 0.22], [0.74, 0.26], [0.74, 0.56], [0.3, 0.52]);
          else shape('#f52', [0.33, 0.2], [0.76, 0.38], [0.33, 0.56]);
        }
      } else if (Number(face)) {
        pen.fillStyle = skin.inks[face - 1];
        pen.fillText(face, x0 + w / 2, y0 + h / 2 + pen.measureText('8').actualBoundingBoxAscent / 2);
      }
    }),
  );
  return canvas.toDataURL(skin.jpeg ? 'image/jpeg' : 'image/png', skin.jpeg);
}

/** The pixels of a picture, which the page's browser decodes. */
export async function decode(page, url) {
  const { bytes, ...size } = await page.evaluate(async url => {
    const picture = await createImageBitmap(await (await fetch(url)).blob());
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([pen.getImageData(0, 0, width, height).data]));
    await new Promise(done => (reader.onload = done));
    return { width, height, bytes: reader.result.split(',')[1] };
  }, url);
  return { ...size, data: Buffer.from(bytes, 'base64') };
}

/** How a reading compares with the true rows. One that is wrong is `doubtful` only if every wrong cell is doubted. */
function verdictOf({ rows, doubtful }, truth) {
  if (rows.join() === truth.join()) return 'right';
  const [read, real] = [rows.join(''), truth.join('')];
  const isDoubted =
    rows.length === truth.length && read.length === real.length
      ? [...read].every((face, cell) => face === real[cell] || doubtful.includes(cell))
      : doubtful.length > 0;
  return isDoubted ? 'wrong and doubtful' : 'wrong and sure';
}

export function judge(picture, truth) {
  try {
    return verdictOf(readPicture(picture), truth);
  } catch (error) {
    if (error.code !== 'invalid-file') throw error;
    return 'not found';
  }
}

/** A look that any machine draws legibly. */
export const PLAIN_SKIN = {
  ...{ style: 'bevel', hue: 0, saturation: 0, openLight: 80, coveredLight: 76, pitch: 32, stretch: 1, digitSize: 0.75 },
  ...{ font: 'bold SIZE sans-serif', flag: 'stand', margins: [90, 110, 70, 60], page: '#fff', jpeg: 0 },
  inks: ['#00e', '#070', '#d00', '#008', '#800', '#088', '#000', '#555'],
};

/** A PNG file of a window with these rows in it, in the form that Playwright takes. */
export async function screenshotFile(page, rows, skin = {}) {
  const url = await page.evaluate(drawScreenshot, [rows, { ...PLAIN_SKIN, ...skin }]);
  return { name: 'shot.png', mimeType: 'image/png', buffer: Buffer.from(url.split(',')[1], 'base64') };
}

/** Its mines are under the 1s of its 1-2-1, and the cell under the 2 is safe. */
export const ONE_TWO_ONE = ['0000000', '0000000', '0112110', '01HHH10', '12HHH21', 'HHHHHHH', 'HHHHHHH'];
