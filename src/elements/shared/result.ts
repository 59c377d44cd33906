import { joined } from '../../page/language.js';
import type { SharedValues } from '../../page/shared-options.js';
import type { Message } from './messages.js';
import type { SharedContext } from './context.js';

/** Whether the board may show messages that nobody asked for. */
export const showsUnasked = ({ readOnly, controls }: SharedValues): boolean => !readOnly && controls !== '';

/** Says how the game ended, and offers the next. */
export function showResult({ game, options, messages, words }: SharedContext, write: () => Message): void {
  const { title, text = '', label } = write();
  const spoken = joined(title, String(text), label);
  if (!showsUnasked(options.values)) return messages.say(spoken);
  messages.show(() => {
    const { actions = [], ...result } = write();
    const next = { label: words('newGame'), run: () => game.restart(), part: 'again-button' };
    return { ...result, actions: [next, ...actions], end: true };
  }, spoken);
}

export function showWin(
  context: SharedContext,
  writeMore?: () => Pick<Message, 'label' | 'onClose'> & { text?: string },
): void {
  const { game, options, localizer, words } = context;
  const { elapsedMs, record } = game.session;
  showResult(context, () => {
    const { text, ...more } = writeMore?.() ?? {};
    const time = localizer.formats.time(elapsedMs, options.values.timePrecision);
    return { ...more, title: words('wonIn', { time }), text: joined(text, record.assisted && words('withHelp')) };
  });
}
