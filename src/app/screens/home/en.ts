import type { BoardSize } from '../../../mines/rules/size.js';
import { counted } from '../../locales/en.js';
import { withEnglish } from '../../locales/index.js';
import { en as shared } from '../../widgets/en.js';

export const en = {
  inProgress: 'In progress',
  continue: (name: string) => `Continue ${name}`,
  pegsLeft: (count: number) => `${counted(count, 'peg')} to flip`,
  sizeAndBest: ({ width, height, mines }: BoardSize, best: string) =>
    `${width}×${height} · ${best ? `best ${best}` : counted(mines, 'mine')}`,
  moreBoards: 'More boards',
  aboutMoreBoards: 'Any size or grade',
  theCross: 'The cross',
  pureLogic: 'Pure logic, no clock',
};

export const strings = withEnglish({ ...shared, ...en });
