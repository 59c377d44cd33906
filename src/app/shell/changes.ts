/** Fires `change` when settings, notices or the offer to install change. */
export const changes = new EventTarget();

export const announceChange = (): void => void changes.dispatchEvent(new Event('change'));
