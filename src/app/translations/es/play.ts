import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import type { AppStrings } from '../../locales/en.js';

const { fullDate, mediumDate } = datesFor('es');

export const formats = formatsFor('es');
const { list, number } = formats;
export const counted = (count: number, one: string, other = `${one}s`): string =>
  formats.counted(count, { one, many: `de ${other}`, other });

export const finishedGames = (count: number): string => counted(count, 'partida terminada', 'partidas terminadas');

export const play: AppStrings = {
  name: 'Flagstone',
  tabs: { home: 'Jugar', learn: 'Aprender', history: 'Historial', settings: 'Ajustes' },
  shortNames: { mines: 'Minas', pegs: 'Fichas', puzzles: 'Puzle' },
  games: { mines: 'Buscaminas', pegs: 'Volteafichas', puzzles: 'Acertijos' },
  chapters: { square: 'Ocultos', hex: 'Panal', cross: 'Cruz', knight: 'Caballo' },
  levels: { beginner: 'Principiante', intermediate: 'Intermedio', expert: 'Experto', master: 'Maestro' },
  size: ({ width, height, mines }) => `${width}×${height}, ${counted(mines, 'mina')}`,
  deals: { 'no-guess': 'Sin adivinar', forgiving: 'Indulgente', classic: 'Clásico' },
  grades: {
    starter: 'Para empezar',
    any: 'Cualquiera',
    easy: 'Fácil',
    medium: 'Medio',
    hard: 'Difícil',
    fiendish: 'Diabólico',
  },
  rules: { classic: 'Clásico', trail: 'Sendero', tally: 'Recuento' },
  rulesAndLevel: (rules, level) => `${rules} ${level}`,
  difficulties: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', expert: 'Experto' },
  origins: { daily: 'Reto diario', shared: 'Compartido', imported: 'Importado', practice: 'Práctica' },
  newGame: 'Nueva',
  undoNewGame: 'Deshacer nueva partida',
  more: 'Más',
  toBeat: time => `Por batir: ${time}`,
  home: 'Inicio',
  close: 'Cerrar',
  dismiss: 'Descartar',
  notices: 'Avisos',
  noticeCount: (count, further) => (further ? `${number(count)} más` : counted(count, 'aviso')),
  reload: 'Recargar',
  retry: 'Reintentar',
  update: 'Actualizar',
  updateReady: saved => `Hay una versión nueva.${saved ? ' Tu partida se conservará.' : ''}`,
  updateWouldLose:
    'Parte de lo que jugaste no está guardado y se perdería al actualizar. Haz antes una copia de seguridad.',
  updateAnyway: 'Actualizar igualmente',
  screenFailed: cause => `No se pudo abrir esa pantalla. ${cause}`,
  languageFailed: 'No se pudo cargar ese idioma. La primera vez necesita conexión.',
  languageNeedsUpdate: 'No se pudo cargar ese idioma. Actualiza la app para obtenerlo.',
  cannotSave: cause => `Las partidas no se están guardando, pero puedes seguir jugando. ${cause}`,
  unsaved: ({ finished, unfinished, settings, learning }) =>
    `Aún sin guardar: ${list([...(finished ? [finishedGames(finished)] : []), ...(unfinished ? [`${counted(unfinished, 'partida')} en curso`] : []), ...(settings ? ['tus ajustes'] : []), ...(learning ? ['tu progreso en Aprender'] : [])])}.`,
  failures: {
    'load-failed': 'No se pudo cargar una parte de la app.',
    'solver-failed': 'Falló el solucionador.',
    QuotaExceededError: 'El almacenamiento está lleno.',
    TimeoutError: 'El almacenamiento no responde.',
  },
  unreadable: (count, cause) =>
    `${counted(count, 'elemento guardado no se pudo leer y quedará intacto', 'elementos guardados no se pudieron leer y quedarán intactos')}. ${cause}`,
  wayBack: 'Unas teclas sin uso han ocultado tu partida. Para volver, pulsa Escape o toca el título.',
  disguise: {
    title: 'Calendario de conservación de documentos',
    sections: [
      [
        '1. Objeto',
        'El presente calendario establece el plazo de conservación de cada serie documental, la unidad responsable y su disposición final.',
      ],
      [
        '2. Ámbito de aplicación',
        'Se aplica a todos los departamentos y a los documentos en cualquier soporte. Si concurren dos plazos, prevalecerá el mayor.',
      ],
      [
        '3. Revisión',
        'Cada departamento revisará sus documentos en el primer trimestre y hará constar las excepciones en el formulario normalizado.',
      ],
    ],
  },

  newToMines: '¿No conoces el Buscaminas? Flagstone te enseña.',
  takeTutorial: 'Enséñame',
  learnIt: 'Aprender',
  custom: 'Personalizado',
  worksOffline: 'Flagstone funciona aquí sin conexión, con o sin instalar.',
  notOffline: 'Flagstone aún no funciona aquí sin conexión.',
  offlineFailed: 'No se pudieron descargar o guardar los archivos para jugar sin conexión.',
  dailyAgain: 'Reintentar el reto diario',
  undoAndGoOn: 'Deshacer y seguir',
  sections: {
    marks: 'Símbolos y colores',
    play: 'Durante la partida',
    controls: 'Pantalla táctil y ratón',
    keys: 'Teclas',
    boss: 'Tecla del jefe',
    data: 'Tus partidas',
    app: 'App',
  },
  openElsewhere: 'Esa partida está abierta en otra pestaña.',
  moveItHere: 'Traerla aquí',
  movedAway: 'Tu partida pasó a otra pestaña.',
  gameGone: 'Esa partida terminó o se eliminó.',
  caughtUp: 'Esta partida había avanzado en otro lugar, y el tablero ya está al día.',
  keptBoth: 'Esta partida siguió otro rumbo en otro lugar. Se guardan ambas versiones y cuenta la que termine primero.',
  dailyOf: date => `Reto del ${mediumDate(date)}`,
  calendar: {
    heading: 'Calendario de retos',
    earlier: 'Mes anterior',
    next: 'Mes siguiente',
    week: won => `Calendario de retos. ${counted(won, 'día ganado', 'días ganados')} esta semana.`,
    day: (date, ...states) => [fullDate(date), ...states].filter(Boolean).join('. '),
    marks: {
      won: 'Ganado en un tablero ya visto',
      helped: 'Ganado con ayuda',
      tried: 'Intentado',
      clean: 'Ganado sin fallos al primer intento',
      first: 'Ganado sin ayuda al primer intento',
    },
    later: 'Ganado otro día: no cuenta para la racha',
    missed: 'Sin jugar',
    toPlay: 'Hoy',
    noStreak: 'Gana cualquiera de hoy para empezar una racha.',
    about:
      'Un día sin símbolo quedó sin jugar. Elige cualquier día para jugarlo. Cada semana va de fácil el lunes a lo más difícil el fin de semana.',
    kept: 'En la racha por otro reto del día',
  },
  share: 'Compartir',
  setAside: 'Tu otra partida te espera en Historial.',
  backUp: 'Hacer copia',
  progress: (solved, unaided, total) =>
    `${counted(solved, 'resuelto')} de ${number(total)}, ${number(unaided)} sin ayuda.`,
  playAgain: 'Jugar de nuevo',
  playUsual: 'Nueva partida',
  review: 'Revisión',
  playedInSafari: '¿Ya jugaste en Safari?',
  pasteProgress: 'Pegar progreso',
};
