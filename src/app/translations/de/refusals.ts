import type { AppRefusals } from '../translation.js';

export const refusals: AppRefusals = {
  aSave: () => 'Ein Spielstand',
  aSummary: () => 'Eine Zusammenfassung',
  theSettings: () => 'Die Liste der Optionen',
  theLearning: () => 'Dein Lernfortschritt',
  theAchievements: () => 'Die Liste deiner gewonnenen Level und Tage',
  theBackup: () => 'Das Backup',
  damaged: ({ what }) => `${what} ist beschädigt.`,
  nothingRestored: () => 'Nichts wurde wiederhergestellt.',
  notABackup: () => 'Das ist JSON, aber kein Backup von Flagstone.',
  inGame: ({ game }) => `Spiel ${game}:`,
  inSettings: () => 'In den Optionen:',
  inLearning: () => 'Im Lernfortschritt:',
  notJson: () => 'Das Backup ist unvollständig oder kein JSON.',

  badLink: () => 'Dieser Link lässt sich nicht öffnen.',
  newerLink: ({ found, known }) =>
    `Der Link hat Version ${found}, diese App liest Version ${known}. Aktualisiere die App.`,
  linkPrefix: ({ known }) => `Sein Code muss mit ${known}m oder ${known}p beginnen.`,
  linkChanged: () => 'Er wurde unterwegs gekürzt oder verändert. Lass ihn dir noch mal schicken.',
  linkIncomplete: () => 'Sein Brett ist unvollständig.',
};
