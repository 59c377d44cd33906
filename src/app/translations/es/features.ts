import type { Pause } from '../../../mines/review/pauses.js';
import { datesFor } from '../../locales/dates.js';
import { formats, counted, finishedGames } from './play.js';
import type { FeatureStrings } from '../translation.js';

const { list, number, time } = formats;

const { dayAndTime, fullDate, mediumDate } = datesFor('es');

const are = (count: number, one: string, other: string): string => formats.plural(count, { one, many: other, other });

const span = (ms: number): string =>
  ms >= 60_000 ? time(ms, 1) : `${number(ms < 1000 ? ms / 1000 : Math.round(ms / 100) / 10)} s`;

const THINGS_TO_FIND: Record<NonNullable<Pause['toFind']>, string> = {
  single: 'un número',
  '1-1': 'un 1-1',
  '1-2': 'un 1-2',
  '1-2-1': 'un 1-2-1',
  '1-2-2-1': 'un 1-2-2-1',
  hole: 'un hueco',
  pair: 'dos números',
  chain: 'una cadena',
  count: 'contar minas',
  guess: 'una apuesta forzada',
};

const THINGS_TO_PRACTISE: Partial<typeof THINGS_TO_FIND> = {
  single: 'números',
  hole: 'huecos',
  pair: 'parejas',
  chain: 'cadenas',
  count: 'el conteo',
  guess: 'apuestas',
};

const FILE_KINDS = {
  picture: 'una imagen',
  recording: 'audio o video',
  pdf: 'un PDF',
  archive: 'un archivo comprimido',
};

const COLOR_NAMES: Record<string, string> = {
  text: 'Texto',
  background: 'Fondo',
  accent: 'Realce',
  covered: 'Casilla tapada',
  open: 'Casilla abierta',
  hit: 'Mina pisada',
  wrong: 'Bandera errónea',
  mine: 'Mina',
  flag: 'Bandera',
  board: 'Tablero de fichas',
  black: 'Ficha negra',
  white: 'Ficha blanca',
};
const unfinishedGames = (count: number): string => `${counted(count, 'partida')} sin terminar`;

export const features: FeatureStrings = {
  aboutDeals: {
    'no-guess': 'El tablero se resuelve solo con lógica. Elige cuánto hay que pensar.',
    forgiving: 'Si no queda más que adivinar, nunca pisas una mina.',
    classic: 'Cualquier tablero, así que la suerte influye.',
  },
  withGuesses: 'Con apuestas',
  aboutGrades: {
    starter: 'Fácil en el tablero de principiante, y cualquiera en los demás.',
    any: 'Lo que salga al azar.',
    easy: 'Siempre basta con mirar un solo número.',
    medium: 'De vez en cuando hay que comparar dos números.',
    hard: 'Una o dos veces hace falta una cadena de números o contar las minas.',
    fiendish: 'Hace falta una cadena o contar minas tres veces o más.',
  },
  level: level => `Nivel ${level}`,
  done: 'Listo',
  mayBeCleared:
    'Este navegador puede borrar tus partidas si necesita espacio. Para conservarlas, instala la app o haz una copia de seguridad.',
  clearedInAWeek:
    'Safari puede borrar tus partidas y tu progreso tras una semana sin visitas. Instala la app para conservarlos, o haz una copia de seguridad.',

  none: '–',
  play: 'Jugar',
  undo: 'Deshacer',
  newToPegs: rules => `¿No conoces el modo ${rules}?`,
  practise: 'Practicar',
  practiseIt: technique => `Practicar ${THINGS_TO_PRACTISE[technique] ?? technique}`,

  today: 'Hoy',
  days: count => counted(count, 'día'),
  inProgress: 'En curso',
  continue: name => `Seguir: ${name}`,
  minesLeft: count => `${are(count, 'queda', 'quedan')} ${counted(count, 'mina')}`,
  pegsLeft: count => `${counted(count, 'ficha')} por voltear`,
  sizeAndBest: ({ width, height, mines }, best) =>
    `${width}×${height} · ${best ? `récord ${best}` : counted(mines, 'mina')}`,
  fitMyScreen: 'A mi pantalla',
  largeCells: 'Casillas grandes',
  moreBoards: 'Más tableros',
  aboutMoreBoards: 'Otro tamaño o grado',
  theCross: 'La cruz',
  solvedOf: (solved, total) => `${number(solved)} de ${number(total)}`,

  chooseBoard: 'Elige un tablero',
  sizeFields: { width: 'Columnas', height: 'Filas', mines: 'Minas' },
  install: 'Instalar la app',
  installOnIos:
    'Toca Compartir y luego Añadir (o Agregar) a pantalla de inicio. La app instalada y Safari no comparten datos: para llevarte tu historial, haz una copia de seguridad aquí, en Ajustes, y restáurala allí.',
  installElsewhere: 'Abre el menú del navegador y elige Instalar, Añadir a pantalla de inicio o Añadir al Dock.',
  installNeedsHttps: 'Para instalar y jugar sin conexión, la dirección debe empezar por https.',

  whyThisCell: '¿Por qué esta casilla?',
  showOdds: 'Mostrar el riesgo',
  hideOdds: 'Ocultar el riesgo',
  watch: 'Ver cómo juega',
  stopWatching: 'Dejar de ver',
  howToPlay: 'Cómo se juega',
  howTo: {
    puzzles: [
      'Abre todas las casillas sin mina. Toca un número para ver las casillas que cuenta. Un ? es seguro y no cuenta nada.',
      'No hay suerte ni derrota. Una casilla que no se ha demostrado segura no se abre, y cuesta una estrella. La ayuda cuesta otra.',
      'En «¿Y si…?», un toque prueba una mina, y otro, una casilla segura. El número que no se cumpliría se pone rojo. Probar es gratis.',
    ],
    mines: [
      'Abre todas las casillas sin mina. Un número indica cuántas de las ocho casillas que lo rodean son minas.',
      'Toca o haz clic para abrir. Mantén pulsado o haz clic derecho para marcar una mina con bandera. Toca un número que ya tenga todas sus banderas para abrir sus demás vecinas.',
      'Un tablero Sin adivinar siempre se resuelve con lógica, y Pista te muestra cómo. Una partida con pistas o con el riesgo a la vista no cuenta para el récord.',
    ],
    pegs: [
      'Deja blancas todas las fichas. Una negra solo se voltea si tiene una blanca arriba, abajo, a la izquierda o a la derecha.',
      'Sendero: además, cada ficha debe estar junto a la anterior, y la de la estrella va al final. Arrastra para trazar el sendero y retrocede para deshacer.',
      'Recuento: una ficha con número solo se voltea cuando exactamente esa cantidad de sus cuatro vecinas son blancas.',
      'El Lápiz te permite razonar antes de voltear. Arrastra de una ficha a su vecina, o toca las dos. El botón derecho del ratón siempre es un lápiz. Las marcas no cuentan como ayuda.',
    ],
  },
  keysAtPointer:
    'Abrir, Bandera y Acorde actúan en la casilla que está bajo el ratón si fue lo último que moviste; si no, en la del cursor.',
  leapKeys: ['Inicio, Fin, Re Pág, Av Pág', 'Mover el cursor a saltos'],
  aboutBossKey: (presses, closes) =>
    presses
      ? `Si pulsas ${presses > 1 ? `rápido ${number(presses)} veces teclas` : 'cualquier tecla'} que el juego no usa, este se pausa y ${closes ? 'cierra la ventana o, si el navegador lo impide, ' : ''}muestra un documento aburrido en su lugar. Para volver, pulsa Escape o toca el título del documento.`
      : 'Está desactivada en Ajustes.',
  commands: {
    open: 'Abrir, o acorde en un número',
    flag: 'Bandera',
    chord: 'Acorde',
    flip: 'Voltear',
    undo: 'Deshacer',
    redo: 'Rehacer',
    pencil: 'Lápiz',
    restart: 'Nueva partida',
    beginner: 'Jugar en Principiante',
    intermediate: 'Jugar en Intermedio',
    expert: 'Jugar en Experto',
    pause: 'Pausar o seguir',
    hint: 'Pista',
    back: 'Retroceder un paso en una pista',
    whyHere: '¿Por qué esta casilla?',
    odds: 'Mostrar u ocultar el riesgo',
    moves: 'Mostrar u ocultar los tableros siguientes',
    digMode: 'Abrir al tocar',
    flagMode: 'Poner bandera al tocar',
    whatIf: 'Activar o desactivar «¿Y si…?»',
    undoTry: 'Deshacer la última prueba',
    rubOut: 'Borrar las pruebas',
    why: 'Elegir una casilla por la que preguntar',
    zoomIn: 'Acercar',
    zoomOut: 'Alejar',
    fit: 'Ver todo el tablero',
    up: 'Subir el cursor',
    down: 'Bajar el cursor',
    left: 'Mover el cursor a la izquierda',
    right: 'Mover el cursor a la derecha',
    neighbours: 'Leer las casillas que rodean el cursor',
    nextNumber: 'Ir al siguiente número sin completar',
    close: 'Cerrar un mensaje',
    result: 'Abrir un resultado cerrado',
    resume: 'Salir de la pausa',
  },
  changeKeys: 'Cambiar teclas',
  pressAKey: 'Pulsa una tecla',
  noKey: 'Sin tecla',
  leaveNoKey: 'Dejar sin tecla',
  resetKey: 'Usar su tecla habitual',
  resetKeys: 'Usar las teclas habituales',
  keyWithModifier: 'Las combinaciones con Ctrl, Alt o Comando son del navegador. Pulsa una tecla sola.',
  keyUnusable: key => `No se puede usar la tecla ${key}. Elige otra.`,
  keyTaken: (key, use) => `${key} ya es la tecla de «${use}». Elige otra.`,

  settingsHeading: 'Ajustes',
  settings: {
    language: { label: 'Idioma', automatic: 'El del navegador' },
    theme: {
      label: 'Tema',
      names: { auto: 'Automático', light: 'Claro', dark: 'Oscuro', contrast: 'Alto contraste', plain: 'Sencillo' },
    },
    heading: { label: 'Título de la ventana' },
    timePrecision: { label: 'Precisión del tiempo', names: ['1 s', '0,1 s', '0,01 s', '0,001 s'] },
    digitChars: { label: 'Dígitos', help: 'Ocho caracteres, u ocho palabras separadas por espacios.' },
    mineChar: { label: 'Símbolo de mina', help: 'Déjalo vacío para usar el dibujo.' },
    flagChar: { label: 'Símbolo de bandera' },
    sound: { label: 'Sonido' },
    tap: { label: 'Un toque', names: { reveal: 'Abre', flag: 'Pone bandera' } },
    holdMs: { label: 'Pulsación larga', help: 'En milisegundos.' },
    questionMarks: {
      label: 'Interrogaciones',
      help: 'Marcar otra vez una bandera la convierte en un signo de interrogación.',
    },
    autoFlag: {
      label: 'Banderas automáticas',
      help: 'Toca un número cuyas vecinas tapadas tengan que ser todas minas, y se les pone bandera.',
    },
    strict: {
      label: 'Estricto',
      help: 'En un tablero sin adivinar, no se abre una casilla sin demostrar que es segura. Intentarlo cuenta como ayuda.',
    },
    finishedNumbers: { label: 'Números completos', names: { recede: 'Atenuados', stay: 'Sin atenuar' } },
    hideClock: { label: 'Ocultar el reloj', help: 'El tiempo se muestra al terminar la partida.' },
    bossPresses: {
      label: 'Pulsaciones',
      help: 'Este número de pulsaciones rápidas de teclas que el juego no usa convierte la ventana en un documento aburrido. Para volver, pulsa Escape o toca el título del documento. Con 0 se desactiva.',
    },
    bossCloses: {
      label: 'Cerrar la ventana en su lugar',
      help: 'Si el navegador lo permite. Antes se guarda la partida.',
    },
    firstMove: {
      label: 'Primera casilla de un tablero clásico',
      help: 'Al cambiarlo empieza una nueva partida.',
      names: { safe: 'Segura', opening: 'Una apertura' },
    },
  },
  buttonFor: { reveal: 'Botón del ratón para abrir', flag: 'Botón del ratón para la bandera' },
  mouseButtons: ['Izquierdo', 'Central', 'Derecho'],
  preview: 'Vista previa de los tableros con tus ajustes',
  changeColors: 'Cambiar colores',
  colorName: name => COLOR_NAMES[name] ?? `Dígito ${name.at(-1)}`,
  hardToRead: (inks, ground, isBeside) =>
    `Costaría distinguir ${list(inks.map(ink => `«${ink}»`))} ${isBeside ? 'junto a' : 'sobre'} este color de ${ground.toLowerCase()}.`,
  reset: 'Restablecer',
  resetColors: 'Usar los colores del tema',

  historyHeading: 'Historial',
  unfinished: 'Sin terminar',
  resume: 'Seguir',
  bestTimes: 'Mejores tiempos',
  trendHeading: 'Tendencia',
  streaks: 'Rachas',
  streakOn: board => `Las victorias son en ${board}.`,
  wonOf: (won, played) => `${number(won)} de ${number(played)}`,
  allBoards: 'Todos los tableros',
  figures: {
    board: 'Tablero',
    won: 'Ganadas',
    winRate: 'Victorias',
    streak: 'Racha actual',
    longestStreak: 'Mejor racha',
    best: 'Récord',
    median: 'Mediana',
  },
  whatCounts:
    'Las victorias con ayuda, o en un tablero ya visto, no registran tiempo ni suman a la racha de victorias. Un reto diario ganado en su día suma a los días seguidos, se gane como se gane.',
  abandonedGames:
    'Una partida que dejas sin terminar no cuenta, así que no baja tu porcentaje de victorias ni corta la racha.',
  noCharts: 'Los gráficos aparecen tras dos victorias que cuenten.',
  trend: run => (run > 1 ? `Tiempos de victoria, mediana de cada ${number(run)}` : 'Tiempos de victoria'),
  trendColumns: ['Fecha', 'Tiempo'],
  spread: 'Distribución de tiempos',
  spreadColumns: ['Tiempo', 'Victorias'],
  wins: count => counted(count, 'victoria'),
  chartSummary: (title, top, from, to) => `${title}, de ${from} a ${to}. El máximo es ${top}.`,
  asTable: 'Como tabla',
  gamesHeading: 'Partidas',
  show: 'Mostrar',
  filters: {
    all: 'Todas',
    won: 'Ganadas',
    lost: 'Perdidas',
    daily: 'Retos diarios',
    shared: 'Compartidas',
    imported: 'Importadas',
    practice: 'De práctica',
  },
  order: 'Orden',
  orders: {
    newest: 'Más recientes',
    time: 'Menor tiempo',
    speed: 'Mayor 3BV/s',
    efficiency: 'Mayor eficiencia',
    correctness: 'Mayor precisión',
    throughput: 'Mayor rendimiento',
    stnb: 'Mayor STNB',
    clicks: 'Menos clics',
    zini: 'Menor ZiNi',
    onCourse: 'Derrotas, por ritmo',
  },
  racingBests: 'Más récords',
  withoutFlags: 'Tiempo sin banderas',
  measuring: count => `Midiendo ${counted(count, 'partida')} más…`,
  results: { won: 'Ganada', lost: 'Perdida', unfinished: 'Sin terminar' },
  assisted: 'Con ayuda',
  afterHelp: 'Tras ayuda',
  seen: 'Ya visto',
  notCounted: 'No cuenta',
  noGames: 'Aquí se guardará cada partida que ganes o pierdas.',
  noMatch: 'Ninguna partida coincide.',
  showMore: 'Mostrar más',
  deleteGame: (name, ms) => `Eliminar ${name} del ${dayAndTime(ms)}`,
  deleted: count => `${counted(count, 'partida eliminada', 'partidas eliminadas')}.`,
  undoDeletion: 'Deshacer',
  onABoard: 'Esa partida está en un tablero, aquí o en otra pestaña. Empieza allí una nueva para dejarla.',
  noMines:
    'El texto pegado no es un enlace, un tablero con minas, una posición, una repetición ni una copia de seguridad.',

  daily: { mines: 'Tablero del día', pegs: 'Problema del día' },
  sameForAll: 'Hoy, el mismo para todos',
  dailyStreak: days => `Racha de ${counted(days, 'día')}.`,
  notADate: text =>
    `«${text}» no es una fecha. El enlace de un reto diario termina en año, mes y día, como en 2026-03-31.`,
  notYet: date =>
    `El reto del ${fullDate(date)} aún no está disponible. Cada uno se abre a medianoche, según tu reloj.`,
  dailyOutcome: (won, time, mark, late) =>
    won
      ? `Ganado ${late ? 'otro día ' : ''}en ${time}${{ perfect: ' ★', helped: ', con ayuda', won: ', no al primer intento', tried: '' }[mark]}`
      : `Perdido tras ${time}`,
  dailyShared: (kind, date, grade, outcome) =>
    [`Flagstone, reto diario de ${kind === 'pegs' ? 'fichas' : 'minas'}`, mediumDate(date), grade, outcome]
      .filter(Boolean)
      .join(' · '),

  youWon: '¡Ganaste!',
  firstWin: 'Primera victoria en este tipo de tablero',
  firstTime: 'Primer tiempo en este tipo de tablero',
  newBest: marginMs => `Nuevo récord, por ${span(marginMs)}`,
  equalsBest: 'Igualaste tu récord',
  offBest: (marginMs, bestMs) => `A ${span(marginMs)} de tu récord de ${time(bestMs, 1)}`,
  untimed: {
    assisted: 'Con ayuda: el tiempo no cuenta',
    afterHelp: 'Tuviste ayuda antes: el tiempo no cuenta',
    seen: 'Tablero ya visto: el tiempo no cuenta',
    practice: 'Práctica: el tiempo no cuenta',
    imported: 'Tablero importado: el tiempo no cuenta',
    copy: 'Ya contó una copia de esta partida',
  },
  againstTheirs: aheadMs =>
    aheadMs > 0
      ? `Batiste su tiempo por ${span(aheadMs)}.`
      : aheadMs
        ? `Quedaste a ${span(-aheadMs)} de su tiempo.`
        : 'Igualaste su tiempo.',
  lastWins: count => are(count, 'Última victoria', `Últimas ${counted(count, 'victoria')}`),
  recentTimes: times => `Tiempos de victoria recientes, con el último al final: ${list(times)}`,
  noRecentTimes: 'Tus tiempos se dibujan aquí tras dos victorias que cuenten.',
  longestPause: 'Tu pausa más larga',
  pausedOn: (ms, toFind) => `${span(ms)}${toFind ? ` en ${THINGS_TO_FIND[toFind]}` : ''}`,
  showPause: 'Ver qué había que encontrar',
  lastGame: 'Última partida',
  noBest: 'Gana sin ayuda para tener uno.',
  shareBoard: 'Compartir este tablero',
  invitation: time => (time ? `¿Puedes bajar de ${time} en este tablero?` : 'Prueba este tablero.'),
  dailyCopied: 'Texto y enlace copiados.',
  linkCopied: 'Enlace copiado.',
  copyThis: 'Copia esto',
  nothingDealt: 'Haz la primera jugada: hasta entonces no hay tablero que compartir.',
  seenBefore: 'Ya viste este tablero, así que no cuenta para el récord.',

  open: 'Abrir',
  openHeading: 'Abrir un enlace o archivo',
  openHelp:
    'Repeticiones de Arbiter, Metasweeper, Viennasweeper o Clone, todas las que quieras. O un enlace, un tablero, un ID de partida de Mines (de Tatham), una posición o una copia de seguridad. También puedes soltarlos o pegarlos en cualquier parte.',
  cannotOpen: kind =>
    `Eso ${kind ? `es ${FILE_KINDS[kind]}, no` : 'no es'} un tablero, una posición, una repetición, una copia de seguridad ni un enlace a una partida.`,
  nothingToOpen: 'Primero elige un archivo o pega algo.',
  chooseFile: 'Elegir un archivo',
  pasteHere: 'O pega aquí',
  imported: {
    heading: 'Tus archivos',
    progress: count => `Abriendo ${counted(count, 'archivo')}…`,
    oneBoard: 'Los tableros se abren de uno en uno. Elige solo este archivo.',
    unstored: (count, cause) =>
      `No se ${are(count, 'pudo', 'pudieron')} guardar ${counted(count, 'repetición', 'repeticiones')}. ${cause}`,
    summary: (added, known, refused, shown) =>
      [
        shown && `Se abrió ${shown}.`,
        (added || known || !shown) && `${counted(added, 'repetición añadida', 'repeticiones añadidas')}.`,
        known && `${number(known)} ya ${are(known, 'estaba', 'estaban')} aquí.`,
        refused && `No se ${are(refused, 'pudo', 'pudieron')} abrir ${counted(refused, 'archivo')}.`,
      ]
        .filter(Boolean)
        .join(' '),
    showHistory: 'Ver Historial',
  },
  save: 'Guardar',
  saveFile: 'Guardar como archivo',
  fileReady: 'Tu archivo está listo.',
  fileKinds: {
    evf: 'La repetición, como EVF',
    rawvf: 'La repetición, como RAWVF',
    position: 'La posición tal como la ves',
    grid: 'Las minas, como cuadrícula de texto',
    mbf: 'Las minas, como MBF',
    hex: 'Las minas, como MBF hexadecimal',
  },
  dataHelp:
    'Las partidas solo se guardan en este dispositivo. Una copia de seguridad incluye tu historial, las partidas sin terminar, el progreso en Aprender y los ajustes.',
  restore: 'Restaurar o importar',
  exportCsv: 'Exportar como CSV',
  backedUp: ({ games, unfinished, files, left }) =>
    `Se hizo una copia de ${list([finishedGames(games), unfinishedGames(unfinished), 'tus ajustes'])}${files > 1 ? ` en ${files} archivos` : ''}${left ? `, sin ${counted(left, 'elemento ilegible', 'elementos ilegibles')}` : ''}.`,
  onlyUnsaved: cause =>
    `El archivo solo tiene las partidas de tus tableros y las que aún no se han guardado, porque no se pudieron leer las guardadas. ${cause}`,
  restoring: 'Restaurando la copia…',
  notRestored: (games, cause) =>
    `No se ${are(games, 'pudo', 'pudieron')} guardar ${counted(games, 'partida')}. ${cause}`,
  restored: ({ games, unfinished, known, forked, settings, learning }) =>
    [
      `Se añadieron ${finishedGames(games)} y ${unfinishedGames(unfinished)}.`,
      known && `${counted(known, 'partida ya estaba', 'partidas ya estaban')} aquí.`,
      forked &&
        `${counted(forked, 'partida había', 'partidas habían')} seguido otro rumbo aquí, así que se guardan ambas versiones; cuenta la que termine primero.`,
      settings && 'Los ajustes que no habías elegido aquí son ahora los de la copia.',
      learning && 'En Aprender se conserva el progreso más avanzado.',
    ]
      .filter(Boolean)
      .join(' '),
  keptSettings: 'Se conservan los ajustes que elegiste aquí, aunque la copia tiene otros.',
  useBackupSettings: 'Usar los de la copia',

  choosePuzzle: 'Elige un problema',
  aboutRules: {
    classic: 'Una ficha negra se voltea junto a una blanca. Cualquier orden gana, así que es ideal para aprender.',
    trail: 'Cada ficha se voltea junto a la anterior.',
    tally: 'Un número solo se voltea con justo esa cantidad de vecinas blancas.',
  },
  plainCross: 'La cruz simple',
  youChoose: 'Tú eliges el inicio',
  endless: 'Sin fin',
  levelState: (level, state, best) =>
    `Nivel ${level}, ${{ unaided: `resuelto sin ayuda${best && `, récord ${best}`}`, solved: 'resuelto con ayuda', begun: 'empezado', next: 'el siguiente', new: 'sin resolver' }[state]}`,
  levelMarks: { unaided: 'Sin ayuda', solved: 'Con ayuda', begun: 'Empezado', next: 'Siguiente' },
  levelGroups: ['Encuentra el camino', 'Razónalo'],
  nextLevel: 'Siguiente nivel',
  noSuchGame: 'Esa partida no está en el historial de este dispositivo.',
  reviewing: 'Revisando…',
  cancel: 'Cancelar',
  reviewCancelled: 'Se canceló la revisión, así que las jugadas no tienen valoración.',
  measures: {
    time: 'Tiempo',
    threeBV: '3BV',
    speed: '3BV/s',
    clicks: 'Clics',
    efficiency: 'Eficiencia',
    correctness: 'Precisión',
    throughput: 'Rendimiento',
    stnb: 'STNB',
    zini: 'ZiNi',
    onCourse: 'Tiempo estimado',
    undone: 'Deshechas',
  },
  allMeasures: 'Todas las medidas',
  aboutMeasures: {
    time: 'Desde la primera casilla abierta hasta la última jugada.',
    onCourse: 'Lo que habría llevado todo el tablero a este ritmo.',
    threeBV:
      'El mínimo de clics para resolver el tablero sin banderas. Si no ganaste, aparece primero la parte que resolviste.',
    speed: 'El 3BV resuelto por segundo: la velocidad, sea cual sea la dificultad del tablero.',
    clicks: 'También cuentan los inútiles.',
    efficiency: 'El 3BV resuelto por clic. Con buenos acordes supera el 100\u00a0%.',
    correctness:
      'La proporción de clics útiles: los que abrieron una casilla segura o marcaron una mina por primera vez.',
    throughput: 'El 3BV resuelto por cada clic útil.',
    stnb: 'Una puntuación que combina tiempo y 3BV, pensada para ser comparable en los tres niveles oficiales.',
    zini: 'El mínimo aproximado de clics para resolver el tablero con banderas y acordes, sabiendo dónde están las minas.',
  },
  clicksByKind: ({ left, right, chords }) =>
    `${number(left)} para abrir, ${number(right)} para banderas y ${number(chords)} para acordes.`,
  speed: 'Velocidad',
  times: factor => `${{ 0.25: '¼', 0.5: '½' }[factor] ?? number(factor)}×`,
  pace: 'Ritmo',
  solvedOverTime: '3BV resuelto',
  curveColumns: ['Tiempo', 'Esta partida', 'Tu récord'],
  dashedIsBest: time =>
    `La línea discontinua es la mejor de tus otras partidas en este tamaño de tablero, ganada en ${time}.`,
  longestPauses: 'Pausas más largas',
  aboutPauses: 'Cada una, con lo que había que encontrar. Elige una para verla.',
  pausedAt: time => `En ${time}`,
  analyse: 'Analizar',
  analysis: {
    heading: 'Análisis',
    inMenu: 'Tablero de análisis',
    brushes: 'Qué pone un toque en una casilla',
    step: '+1: el número siguiente',
    stepFace: '+1',
    covered: 'Tapada',
    size: 'Tamaño, minas',
    apply: 'Aplicar',
    coverAll: 'Tapar todas las casillas',
    help: 'Las banderas son solo notas: el riesgo se deduce de los números y del total de minas. Con teclado, escribe de 0 a 8, un punto para una casilla tapada y F para una bandera.',
    playOn: 'Seguir jugando',
    nothingLeft: 'Todas las casillas seguras están abiertas, así que no queda nada por jugar.',
    invitation: '¿Qué jugarías aquí?',
  },
  timeline: 'Línea de tiempo',
  movesShown: (shown, total) => `Tras ${number(shown)} de ${counted(total, 'jugada')}`,
  moveOf: (move, total) => `Jugada ${number(move)} de ${number(total)}.`,
  previousMove: 'Jugada anterior',
  nextMove: 'Jugada siguiente',
  wholeBoard: 'Todo el tablero',
  playReplay: 'Reproducir',
  pause: 'Pausa',
  odds: 'Riesgo',
  nextGuess: 'Ir a apuesta',
  tryAgain: 'Reintentar',
  verdicts: {
    certain: 'Segura, sin duda.',
    'forced-guess': (odds, best) =>
      `Una apuesta forzada, con un riesgo de mina del ${odds}. ${best ? `La casilla más segura tenía ${best}.` : 'Ninguna casilla era más segura.'}`,
    'needless-guess': odds =>
      `Una apuesta innecesaria: su riesgo de mina era del ${odds}, y había otra casilla segura.`,
    'provable-mine': 'Una mina que los números indicaban.',
  },
  coinToss: 'Una apuesta forzada: un 50/50 que nada podía resolver.',
  forgiven: odds => `Una apuesta forzada, que esta partida perdona. En una clásica, su riesgo habría sido del ${odds}.`,
  showWhy: 'Ver por qué',
  marking: 'Una marca, que no abrió nada.',
  noVerdict: 'Sin valoración: no abrió nada, o la posición era demasiado enredada para calcularla.',
  wonWith: (forced, needless) =>
    forced + needless
      ? `Ganada, con ${list([...(forced ? [counted(forced, 'apuesta forzada', 'apuestas forzadas')] : []), ...(needless ? [counted(needless, 'apuesta innecesaria', 'apuestas innecesarias')] : [])])}.`
      : 'Ganada solo con lógica, sin adivinar ni una vez.',
  slightlyLess: 'algo menos',
  hadHelp: 'Se jugó con ayuda.',
  leftUnfinished: 'Esta partida no se terminó.',
  lostUnjudged: 'Perdida, en una posición demasiado enredada para valorarla.',
  causes: {
    'bad-luck': odds => `Mala suerte: no había casillas seguras y tu riesgo era del ${odds}.`,
    'long-odds': (odds, best) => `Había que adivinar, pero corriste un riesgo del ${odds} cuando bastaba con ${best}.`,
    'needless-guess': odds =>
      `Un error: la última jugada fue una apuesta, con un riesgo del ${odds}, y había otra casilla segura.`,
    'provable-mine': () => 'Un error: la última jugada abrió una mina que los números indicaban.',
    'wrong-flag': () => 'La última jugada fue un acorde en un número con una bandera errónea al lado.',
  },
  lostToCoinToss: 'Mala suerte: era un 50/50 que nada podía resolver.',

  embed: {
    heading: 'Insertar un tablero',
    game: 'Juego',
    level: 'Nivel',
    rules: 'Reglas',
    deal: 'Tipo de tablero',
    grade: 'Grado',
    board: 'Tablero',
    boards: {
      random: 'Uno nuevo cada vez',
      fixed: 'El mismo para cada visitante',
      position: 'Una posición para editar',
    },
    another: 'Elegir otro tablero',
    dealing: 'Creando el tablero…',
    title: 'Título',
    ownKeys: 'Usar mis teclas',
    preview: 'Vista previa',
    lines: 'El código para tu página',
    copy: 'Copiar',
    copied: 'Código copiado.',
    hosting:
      'Desde otro sitio, este servidor debe permitir solicitudes de origen cruzado. O copia su carpeta embed al tuyo.',
  },

  aboutChapters: {
    square: 'Las ocho vecinas de siempre, pero algunas casillas se guardan su número.',
    hex: 'Hexágonos: un número cuenta las seis casillas que lo rodean.',
    cross: 'Un número cuenta dos casillas en cada dirección recta.',
    knight: 'Un número cuenta las casillas a un salto de caballo.',
  },
  pureLogic: 'Pura lógica, sin reloj',
  starsOf: (stars, most) => `${number(stars)} de ${number(most)} estrellas`,
  allSolved: name => `¡Has completado ${name}!`,
  lastSolved: name => `¡Has llegado al final de ${name}!`,
  whatIf: '¿Y si…?',
  stopWhatIf: 'Dejar de probar',
  needsGuess: 'El acertijo de ese enlace no se resuelve con lógica, así que no se abrió.',
  solvedWith: mistakes => `Resuelto. Errores: ${number(mistakes)}.`,
  triedFirst: 'Justo antes probaste una casilla sin demostrar que era segura. Lleva un «!».',
  notProved: 'probada, pero no demostrada segura',
  learnTheRule: 'Aprende la regla',
  puzzleState: (level, stars, state) =>
    `Acertijo ${number(level)}, ${stars ? `${number(stars)} de 3 estrellas` : { begun: 'empezado', next: 'el siguiente', new: 'sin resolver' }[state]}`,
  playPuzzle: level => `Jugar el acertijo ${number(level)}`,
  noSuchPuzzle: 'Ese acertijo no existe.',
  solved: 'Resuelto',
  flawless: 'Resuelto sin errores ni pistas',
  mistakes: count => `Errores: ${number(count)}`,
  withHint: 'Con ayuda',
  nextPuzzle: 'Siguiente acertijo',
  nextChapter: 'Siguiente capítulo',
};
