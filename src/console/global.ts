import minesweep from './index.js';

const scope = globalThis as { APP?: Record<string, unknown> };
(scope.APP ??= {}).Minesweep = minesweep;
