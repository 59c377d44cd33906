import { copy } from '../widgets/clipboard.js';
import { strings } from '../locales/index.js';

export const copyProgress = (link: string): Promise<void> => copy(link, strings.progressCopied);
