// A count of wasted clicks that shares nothing with the review's, but the rules.
import { FLAGGED } from '../../src/mines/rules/position.ts';
import { beginMines } from '../../src/mines/rules/record.ts';
import { around } from './arbitraries.js';

/** By move, its kind of waste or `useful`. */
export function kindsOfClick(record) {
  const [{ layout, moves }, field] = [record, beginMines(record)];
  const look = () => Array.from(field.codes, code => (code >= 0 ? code : code === FLAGGED ? 'flagged' : 'covered'));
  const views = [look()];
  const changed = moves.map(([, type, cell]) => {
    const cells = field.apply(type, cell);
    views.push(look());
    return cells.length > 0;
  });
  const isA = (type, index) => moves[index][1] === type && changed[index];
  const indexes = [...moves.keys()];

  function kindOfFlag(index, cell) {
    if (views[index + 1].at(cell) !== 'flagged') return 'nothing';
    const removal = indexes.find(later => later >= index && views[later + 1].at(cell) !== 'flagged');
    const isUse = later =>
      later > index && !(later > removal) && isA('chord', later) && around(cell, layout).includes(moves[later][2]);
    return indexes.some(isUse) ? 'useful' : removal ? 'nothing' : 'unused-flag';
  }

  function kindOfReveal(index, cell) {
    const last = indexes.findLast(earlier => earlier < index && isA('reveal', earlier));
    if (last === undefined) return 'useful';
    const wouldOpenBoth = number => {
      const withFace = face => around(number, layout).filter(other => views[last].at(other) === face);
      const opened = withFace('covered');
      const isReady =
        views[last].at(number) === withFace('flagged').length && !opened.some(each => layout.mined.includes(each));
      return isReady && opened.includes(cell) && opened.includes(moves[last][2]);
    };
    return around(cell, layout).some(wouldOpenBoth) ? 'missed-chord' : 'useful';
  }

  return moves.map(([, type, cell], index) =>
    !changed[index]
      ? 'nothing'
      : type === 'chord'
        ? 'useful'
        : (type === 'reveal' ? kindOfReveal : kindOfFlag)(index, cell),
  );
}
