import { counterexample } from '../../mines/drills/counterexample.js';
import { drillFromGame } from '../../mines/drills/from-game.js';
import { makeDrill } from '../../mines/drills/make.js';
import { drillFromPosition } from '../../mines/drills/from-position.js';

export const JOBS = { drill: makeDrill, drillFromGame, drillFromPosition, counterexample };
