// A screenshot on its way to the screen that reads it. It is only ever in memory.
import type { Size } from '../../mines/rules/size.js';
import { MOST_MEGAPIXELS, shrinkingOf } from '../../picture/limits.js';
import { go, isAt, switchTo } from '../base/navigation.js';
import { strings } from '../locales/index.js';

let held: ImageData | undefined;

export const heldPicture = (): ImageData | undefined => held;

export const isPicture = ({ type }: File, head: string): boolean =>
  type.startsWith('image/') || /^(.PNG\r|.{0,6}(JFIF|Exif)\0|RIFF.{0,4}WEBP)/s.test(head);

function checkPixels({ width, height }: Size): void {
  if (width * height > MOST_MEGAPIXELS * 1e6) throw new Error(strings.vastPicture(width, height, MOST_MEGAPIXELS));
}

/** An image that is not shown learns its size without being decoded. */
async function measure(file: File): Promise<Size> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise(resolve => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  return image;
}

export async function showPicture(file: File): Promise<void> {
  checkPixels(await measure(file));
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(new Error(strings.damagedPicture)));
  const [width, height] = [bitmap.width, bitmap.height].map(side => Math.ceil(side / shrinkingOf(bitmap)));
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  held = pen.getImageData(0, 0, width, height);
  await (isAt('picture') ? switchTo : go)('picture/check');
}
