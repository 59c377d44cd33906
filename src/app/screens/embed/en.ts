import { withEnglish } from '../../locales/index.js';
import { en as shared } from '../../widgets/en.js';

export const en = {
  level: (level: number) => `Level ${level}`,
};

export const strings = withEnglish({ ...shared, ...en });
