import { start } from 'node:repl';
import minesweep from '../src/console/index.ts';

console.log('Try ms.createGame(8, 8), then ms.click(3, 4) and ms.show().');
start().context.ms = minesweep();
