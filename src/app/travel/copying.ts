import { copy } from '../widgets/clipboard.js';
import { strings } from '../widgets/en.js';

export const copyProgress = (link: string): Promise<void> => copy(link, strings.progressCopied);
