import type { MinesCommanded } from '../../page/mine-board/commands.js';
import { askAbout, isQuestion, offersReasons } from './assist/asking.js';
import type { MineContext } from './context.js';

/** What the commands of a mine board see and do. */
export function commandedIn(context: MineContext): MinesCommanded {
  const { options, game, shown, grid, speech, hints, ending, zoom, cursorKeys } = context;
  return {
    ...context.sharedCommanded,
    showResult: () => ending.show(),
    moveCursor: (...step) => cursorKeys.move(...step),
    canHint: () => !game.session.paused && shown.field.status !== 'won',
    hint: () => hints.next(),
    options: () => options.values,
    change: changes => options.change(changes),
    playAtTarget: move => cursorKeys.play(move),
    readNeighbours: () => ((context.showsPuzzle && context.puzzle) || speech).readNeighbours(),
    invitesTries: () => context.showsPuzzle || Boolean(context.whatIf?.hasTries),
    offersModes: () => context.commands.shows('mode') && !shown.studying,
    undoTry: () => context.whatIf?.undo(),
    rubOutTries: () => context.whatIf?.rubOut(),
    offersReasons: () => offersReasons(context),
    explaining: () => hints.isOpen,
    takesTarget: () => isQuestion(context, cursorKeys.target, true),
    pickCell: hints.pick,
    pickTarget: () => cursorKeys.pick(),
    explainTarget: () => askAbout(context, cursorKeys.target),
    pageBack: () => hints.back(),
    goToNextNumber: () => cursorKeys.goToNextNumber(),
    zoomable: () => zoom.offered,
    canFit: () => zoom.canFit,
    fitted: () => options.values.zoom === 'fit',
    canZoomBy: factor => zoom.canZoomBy(factor),
    viewMap: () => grid.viewMap,
    zoomBy: factor => zoom.zoomBy(factor),
    toggleFit: () => zoom.toggleFit(),
  };
}
