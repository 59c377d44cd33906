import { FlagstoneError } from '../../core/errors.js';
import type { Phrase } from '../../core/phrases.js';
import { because } from '../../mines/formats/refusals.js';
import { isPicture } from './picture.js';
import { strings } from '../locales/index.js';

const KINDS = { recording: /^(audio|video)\//, pdf: /\/pdf$/, archive: /zip|compressed|-tar$/ };

/**
 * Why something could not be opened. The board's reader comes last and takes any bytes for MBF, so its words are kept
 * only for what was meant as a board.
 */
export function blameFor(error: unknown, source: string | File, head: string): unknown {
  const { type = '', name = '' } = typeof source === 'string' ? {} : source;
  if (typeof source !== 'string' && isPicture(source, head)) return error;
  const kind = (Object.keys(KINDS) as (keyof typeof KINDS)[]).find(each => KINDS[each].test(type));
  const { first, second } = ((error as FlagstoneError).phrase?.values ?? {}) as Record<string, Phrase | undefined>;
  const isNoText = second?.key !== 'notUtf8' && /[\0\ufffd]/.test(head) && !/\.mbf$/i.test(name);
  const isNoBoard = first?.key === 'badBoard' && (isNoText || ['unknownFormat', 'noRows'].includes(second!.key));
  // Systems give replays the types of other things, such as video for `.avf`.
  if (first?.key === 'badReplay') return error;
  if (/\.(avf|evf|rmv|mvf)$/i.test(name) && first?.key === 'badBoard')
    return new FlagstoneError('invalid-file', because('cutShort', { end: (source as File).size }));
  return kind || isNoBoard ? new Error(strings.cannotOpen(kind)) : error;
}
