export const en = {
  mayBeCleared:
    'This browser may clear your games when it needs room. Install the app, or make a backup, to keep them.',
  installOnIos: 'Tap Share, then Add to Home Screen.',
  alsoInstalled: 'Also in your installed app?',
  installElsewhere: 'Open your browser’s menu and choose Install, Add to Home screen or Add to Dock.',
  installNeedsHttps: 'Installing and offline play need an address that starts with https.',
};
