import { phrasesOf } from '../../core/phrases.js';

/** Why a link is refused. */
export const LINK_REFUSALS = {
  badLink: () => 'That link cannot be opened.',
  newerLink: ({ found, known }: { found: string; known: string }) =>
    `That link is of version ${found}, and this app reads version ${known}. Update the app.`,
  linkPrefix: ({ known }: { known: string }) => `Its code must start with ${known}m or ${known}p.`,
  linkChanged: () => 'It was cut short or changed on the way. Ask for it again.',
  linkIncomplete: () => 'Its board is incomplete.',
};

export const because = phrasesOf(LINK_REFUSALS);
