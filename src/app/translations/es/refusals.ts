import type { AppRefusals } from '../translation.js';

export const refusals: AppRefusals = {
  aSave: () => 'Una partida guardada',
  aSummary: () => 'Un resumen',
  theSettings: () => 'La lista de ajustes',
  theLearning: () => 'Tu progreso en Aprender',
  theAchievements: () => 'La lista de niveles y días ganados',
  theBackup: () => 'La copia de seguridad',
  damaged: ({ what }) => `${what} tiene datos dañados.`,
  nothingRestored: () => 'No se restauró nada.',
  notABackup: () => 'Es JSON, pero no una copia de seguridad de Flagstone.',
  inGame: ({ game }) => `Partida ${game}:`,
  inSettings: () => 'En los ajustes,',
  inLearning: () => 'En el progreso de Aprender,',
  notJson: () => 'La copia de seguridad está incompleta o no es JSON.',

  badLink: () => 'No se puede abrir ese enlace.',
  newerLink: ({ found, known }) =>
    `Ese enlace es de la versión ${found} y esta app lee la versión ${known}. Actualiza la app.`,
  linkPrefix: ({ known }) => `Su código debe empezar por ${known}m o ${known}p.`,
  linkChanged: () => 'Se cortó o se alteró por el camino. Pídelo de nuevo.',
  linkIncomplete: () => 'Su tablero está incompleto.',
};
